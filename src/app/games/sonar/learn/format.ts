import { lessonsFormat } from '../../../features/lessons/lessons-format';
import { SONAR } from '../game';

export const LESSONS_FORMAT = lessonsFormat(SONAR);
