import { serve } from '../../../engine/solver';
import { REVIEW_JOBS } from './analysis';

serve(REVIEW_JOBS);
