import { Words } from '../../core/language';
import { list, quoted } from '../../core/words';

/** A label names something stored: "settings", "TurnRed game". */
const english = {
  tooLarge: 'The file is over 100 MB, which is too large to be a backup.',
  unreadable: 'The browser could not read the file.',
  empty: 'The file is empty.',
  notJson: 'The file is not valid JSON. It may be cut short, or another kind of file.',
  notBackup: 'The file is not a Gridplay backup.',
  newer: 'The file is from a newer version of Gridplay.',
  nothing: 'The file has no settings, games or statistics.',
  unknownPart: (key: string) =>
    `The file has a part that this version does not know: ${quoted(key)}.`,
  /** A field is named as in the file, or is the number of an entry in a list. */
  damaged: (label: string, fields: readonly string[]) =>
    `In the file’s ${label}, this is missing or not valid: ${list(fields)}.`,
  entry: (number: string) => `entry ${number}`,
  locked: (label: string) =>
    `What this browser holds as your ${label} is from a newer version, or could not be set aside.`,
  cannotSave: 'This browser’s storage is blocked or full.',
  notImported: 'Nothing was imported.',

  importQuestion: (labels: readonly string[]) => ({
    title: 'Import this backup?',
    text: `It will replace your ${list(labels)}.`,
    no: 'Cancel',
    yes: 'Replace',
  }),
  imported: (labels: readonly string[]) => `Imported your ${list(labels)}.`,
  exported: (file: string) => `Exported to ${file}.`,
  mayBeIncomplete: 'Statistics from before this visit may be missing.',
};

declare module '../../core/language' {
  interface Translation {
    backup: typeof english;
  }
}

export const BACKUP_WORDS = new Words('backup', english);
