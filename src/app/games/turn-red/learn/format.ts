import { lessonsFormat } from '../../../features/lessons/lessons-format';
import { TURN_RED } from '../game';

export const LESSONS_FORMAT = lessonsFormat(TURN_RED);
