import { Words } from '../core/language';

const english = {
  field: { label: 'Square or command', stay: 'Stay open', go: 'Go', close: 'Close' },
  typeASquare: (last: string) => `Type a column letter and a row number, from A1 to ${last}.`,
};

declare module '../core/language' {
  interface Translation {
    field: typeof english;
  }
}

export const FIELD_WORDS = new Words('field', english);
