import { isBoolean, isId, isOneOf, isRecord, isText, isWhole, orNull } from '../core/format';
import { LetterStyle } from '../core/square-names';
import { OptionSet } from './option-set';

export interface PanelLocation {
  /** The share of the spare width that lies left of the panel: 0 is left, 1 is right. */
  readonly x: number;
  /** Pixels below the navigation, as far as the window has room. */
  readonly y: number;
}

/** The options that belong to no one game. */
export interface Preferences {
  /** A language's code, or "system" to follow the browser's list. */
  readonly language: string;
  /** In pixels, or null to fit the window. */
  readonly squareSize: number | null;
  readonly panel: PanelLocation;
  readonly theme: 'system' | 'light' | 'dark';
  readonly announcements: 'brief' | 'full';
  readonly letters: LetterStyle;
  /** Prints each square's name on it. */
  readonly squareNames: boolean;
  readonly letterKeys: boolean;
  readonly sounds: boolean;
  /** Of the sounds, in percent. */
  readonly volume: number;
  readonly speakAloud: boolean;
  /** The name of a voice on this device, or null for the usual one. */
  readonly voice: string | null;
  /** In percent of the voice's own rate. */
  readonly speechRate: number;
  /** How many switches the player has. */
  readonly scanning: 'off' | 'one' | 'two';
  /** Milliseconds between steps, with one switch. */
  readonly scanStep: number;
}

export const MIN_SQUARE_SIZE = 24;
export const MAX_SQUARE_SIZE = 96;
export const MIN_VOLUME = 10;
export const MIN_SPEECH_RATE = 50;
export const MAX_SPEECH_RATE = 300;
export const MIN_SCAN_STEP = 300;
export const MAX_SCAN_STEP = 5000;

export const PREFERENCES: OptionSet<Preferences> = {
  defaults: {
    language: 'system',
    squareSize: null,
    panel: { x: 0.5, y: 0 },
    theme: 'system',
    announcements: 'brief',
    letters: 'plain',
    squareNames: false,
    letterKeys: true,
    sounds: false,
    volume: 60,
    speakAloud: false,
    voice: null,
    speechRate: 100,
    scanning: 'off',
    scanStep: 1000,
  },
  checks: {
    language: isId,
    squareSize: orNull(isWhole(MIN_SQUARE_SIZE, MAX_SQUARE_SIZE)),
    panel: (data) =>
      isRecord(data) &&
      typeof data['x'] === 'number' &&
      data['x'] >= 0 &&
      data['x'] <= 1 &&
      isWhole(0)(data['y']),
    theme: isOneOf('system', 'light', 'dark'),
    announcements: isOneOf('brief', 'full'),
    letters: isOneOf('plain', 'nato'),
    squareNames: isBoolean,
    letterKeys: isBoolean,
    sounds: isBoolean,
    volume: isWhole(MIN_VOLUME, 100),
    speakAloud: isBoolean,
    voice: orNull(isText),
    speechRate: isWhole(MIN_SPEECH_RATE, MAX_SPEECH_RATE),
    scanning: isOneOf('off', 'one', 'two'),
    scanStep: isWhole(MIN_SCAN_STEP, MAX_SCAN_STEP),
  },
};
