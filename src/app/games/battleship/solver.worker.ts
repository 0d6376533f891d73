import { serve } from '../../engine/solver';
import { SOLVER } from './solver/solver';

serve(SOLVER);
