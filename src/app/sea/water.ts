import { Paint } from '../board/board';

/** Between the squares, and under whatever has been sounded. */
export const DEEP = '#0b3560';
/** Around whatever floats. */
export const OUTLINE = '#0a1a2e';

const WAVES = 'M3.5 8.5q1.5-2 3 0t3 0t3 0t3 0M8.5 15.5q1.5-2 3 0t3 0t3 0t3 0';
const SPLASH = 'M12 11.5a.5 .5 0 1 0 .01 0M12 6.5a5.5 5.5 0 1 0 .01 0';

/** A mark for the corners of a square, which leaves its middle free. */
export const CORNERS = 'M2.5 6V2.5H6M18 2.5h3.5V6M21.5 18v3.5H18M6 21.5H2.5V18';

export const SEA: Paint = { color: '#2b86d4', mark: WAVES, markColor: '#69b4ee' };
export const MISS: Paint = { color: DEEP, mark: SPLASH };
