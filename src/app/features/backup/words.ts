import { quoted } from '../../core/words';

const list = (labels: readonly string[]) => new Intl.ListFormat('en-US').format(labels);

export const FAULTS = {
  tooLarge: 'The file is over 100 MB, which is too large to be a backup.',
  unreadable: 'The browser could not read the file.',
  empty: 'The file is empty.',
  notJson: 'The file is not valid JSON. It may be cut short, or another kind of file.',
  notBackup: 'The file is not a Gridplay backup.',
  newer: 'The file is from a newer version of Gridplay.',
  nothing: 'The file has no settings, games or statistics.',
  unknownPart: (key: string) =>
    `The file has a part that this version does not know: ${quoted(key)}.`,
  damaged: (label: string, fields: readonly string[]) =>
    `In the file’s ${label}, this is missing or not valid: ${list(fields)}.`,
  locked: (label: string) =>
    `What this browser holds as your ${label} is from a newer version, or could not be set aside.`,
  cannotSave: 'This browser’s storage is blocked or full.',
};

export const notImported = (fault: string) => `Nothing was imported. ${fault}`;

export const importQuestion = (labels: readonly string[]) => ({
  title: 'Import this backup?',
  text: `It will replace your ${list(labels)}.`,
  no: 'Cancel',
  yes: 'Replace',
});

export const imported = (labels: readonly string[]) => `Imported your ${list(labels)}.`;
export const exported = (name: string, isWhole: boolean) =>
  `Exported to ${name}.${isWhole ? '' : ' Statistics from before this visit may be missing.'}`;
