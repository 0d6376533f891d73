import { serve } from '../../engine/solver';
import { SOLVER } from './advice';

serve(SOLVER);
