import { Color, isColor } from '../core/color';
import { MAX_SIDE, MIN_SIDE } from '../core/grid';
import { LetterStyle } from '../core/square-names';
import { Format, isBoolean, isOneOf, isRecord, isWhole } from '../core/format';

export interface PanelLocation {
  /** The share of the spare width that lies left of the panel: 0 is left, 1 is right. */
  readonly x: number;
  /** Pixels below the navigation, as far as the window has room. */
  readonly y: number;
}

export interface Settings {
  readonly goalColor: Color;
  readonly otherColor: Color;
  readonly squareSize: number;
  readonly rows: number;
  readonly columns: number;
  readonly shuffleMoves: number;
  readonly fleet: 'mini' | 'classic';
  readonly panel: PanelLocation;
  readonly theme: 'system' | 'light' | 'dark';
  readonly announcements: 'brief' | 'full';
  readonly letters: LetterStyle;
  readonly letterKeys: boolean;
  readonly sounds: boolean;
}

export const MIN_SQUARE_SIZE = 24;
export const MAX_SQUARE_SIZE = 96;

export const DEFAULT_SETTINGS: Settings = {
  goalColor: '#d32f2f',
  otherColor: '#1a5dc8',
  squareSize: 44,
  rows: 10,
  columns: 10,
  shuffleMoves: 10,
  fleet: 'mini',
  panel: { x: 0.5, y: 0 },
  theme: 'system',
  announcements: 'brief',
  letters: 'plain',
  letterKeys: true,
  sounds: false,
};

const CHECKS: Record<keyof Settings, (data: unknown) => boolean> = {
  goalColor: isColor,
  otherColor: isColor,
  squareSize: isWhole(MIN_SQUARE_SIZE, MAX_SQUARE_SIZE),
  rows: isWhole(MIN_SIDE, MAX_SIDE),
  columns: isWhole(MIN_SIDE, MAX_SIDE),
  shuffleMoves: isWhole(1, MAX_SIDE ** 2),
  fleet: isOneOf('mini', 'classic'),
  panel: (data) =>
    isRecord(data) &&
    typeof data['x'] === 'number' &&
    data['x'] >= 0 &&
    data['x'] <= 1 &&
    isWhole(0)(data['y']),
  theme: isOneOf('system', 'light', 'dark'),
  announcements: isOneOf('brief', 'full'),
  letters: isOneOf('plain', 'nato'),
  letterKeys: isBoolean,
  sounds: isBoolean,
};

const NAMES = Object.keys(CHECKS) as (keyof Settings)[];

export const changedSettings = (before: Settings, after: Settings): (keyof Settings)[] =>
  NAMES.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));

/** Applies changes, and mends values that are each valid but do not go together. */
export function mergeSettings(settings: Settings, changes: Partial<Settings>): Settings {
  const merged = { ...settings, ...changes };
  const { goalColor, otherColor } = DEFAULT_SETTINGS;
  if (merged.otherColor === merged.goalColor) {
    merged.otherColor = merged.goalColor === otherColor ? goalColor : otherColor;
  }
  merged.shuffleMoves = Math.min(merged.shuffleMoves, merged.rows * merged.columns);
  return merged;
}

export const SETTINGS_FORMAT: Format<Settings> = {
  key: 'settings',
  version: 1,
  label: 'settings',
  empty: DEFAULT_SETTINGS,
  write: (settings) => settings,
  read(data, faults) {
    if (!isRecord(data)) {
      faults.push('data');
      return DEFAULT_SETTINGS;
    }
    // A missing setting is no fault: it was saved before that option existed.
    const present = NAMES.filter((name) => name in data);
    const good: Partial<Settings> = Object.fromEntries(
      present.filter((name) => CHECKS[name](data[name])).map((name) => [name, data[name]]),
    );
    const settings = mergeSettings(DEFAULT_SETTINGS, good);
    faults.push(...present.filter((name) => settings[name] !== data[name]));
    if (!faults.includes('shuffleMoves')) return settings;
    return mergeSettings(settings, { shuffleMoves: DEFAULT_SETTINGS.shuffleMoves });
  },
};
