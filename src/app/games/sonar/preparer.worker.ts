import { serve } from '../../engine/solver';
import { PREPARER } from './preparer';

serve(PREPARER);
