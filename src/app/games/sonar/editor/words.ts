import { Words } from '../../../core/language';

const english = {
  forms:
    'Paste a Gridplay link, or copy a Sonar puzzle by hand: its size, fleet, clues and givens.',
  howToDraw: 'Arrow keys move. Enter or Space places the chosen given, or takes it away.',
  noLink:
    'That text has no link to a puzzle. To copy a puzzle by hand, use the lists and the board.',
  fleet: 'Number of ships',
  ofLength: (length: number) => `Length ${length}`,
  clues: { rows: 'Row clues', columns: 'Column clues' },
  lines: { rows: (name: string) => `Row ${name}`, columns: (name: string) => `Column ${name}` },
  given: 'Given to place on the board',
  sums: (fleet: number, rows: number, columns: number) =>
    `Ship squares: ${fleet} in the fleet, ${rows} in the row clues, ${columns} in the column clues. These must agree.`,
  noShips: 'The fleet has no ships yet.',
};

declare module '../../../core/language' {
  interface Translation {
    sonarEditor: typeof english;
  }
}

export const SONAR_EDITOR_WORDS = new Words('sonarEditor', english);
