import { serve } from '../../../engine/solver';
import { REVIEW_JOBS } from './jobs';

serve(REVIEW_JOBS);
