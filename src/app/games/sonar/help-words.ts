import { Words } from '../../core/language';

const english = {
  paragraphs: [
    'Find the fleet by logic. Ships lie across or down and never touch, even at a corner. Each clue counts the ship squares in its row or column. A square with corner marks is given.',
    'A press steps a square through water, ship and unknown. A drag paints water, or carries on a ship that it starts from. A press on a clue fills the rest of its line with water. Fill line does that to your row, or to your column if only that is complete.',
    'Marks can be typed: “water B2”, “ship B2 to B5”, “clear B2” or “fill row 3”.',
    'You win once every ship is marked. There is no timer: your result is how many hints and checks you took.',
  ],
};

declare module '../../core/language' {
  interface Translation {
    sonarHelp: typeof english;
  }
}

export const SONAR_HELP_WORDS = new Words('sonarHelp', english);
