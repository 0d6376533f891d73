import { serve } from '../../../engine/solver';
import { SOLVER } from './solver';

serve(SOLVER);
