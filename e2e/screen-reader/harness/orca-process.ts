// Starts Orca itself, set up to write down its speech and its focus.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Processes } from './processes';

const SETTINGS = {
  speechServerFactory: 'transcript_speech',
  speechFactoryModules: [], // Never fall back to a real voice.
  enableKeyEcho: false,
  sayAllOnLoad: false,
  enableBraille: true, // With no display attached, Orca still composes the line.
  enableSound: false,
};

export type Mode = 'focus' | 'browse';

interface FocusReport {
  /** When Orca last had no event left to handle. */
  time: number;
  url: string | null;
  mode?: Mode;
  braille?: string;
}

export interface OrcaProcess {
  transcript(): string[];
  focus(): FocusReport;
}

export async function startOrcaProcess(
  processes: Processes,
  env: NodeJS.ProcessEnv,
): Promise<OrcaProcess> {
  const prefs = join(processes.dir, 'orca');
  const transcriptFile = join(prefs, 'transcript.jsonl');
  const focusFile = join(prefs, 'focus.json');
  const settings = {
    general: SETTINGS,
    profiles: { default: {} },
    pronunciations: {},
    keybindings: {},
  };

  mkdirSync(prefs);
  writeFileSync(join(prefs, 'user-settings.conf'), JSON.stringify(settings));
  copyFileSync(
    new URL('transcript_speech.py', import.meta.url),
    join(prefs, 'transcript_speech.py'),
  );
  copyFileSync(new URL('focus_report.py', import.meta.url), join(prefs, 'orca-customizations.py'));

  const orcaEnv = { ...env, ORCA_TRANSCRIPT: transcriptFile, ORCA_FOCUS_REPORT: focusFile };
  processes.start('orca', ['--user-prefs', prefs], orcaEnv);
  await processes.waitFor('Orca', () => existsSync(transcriptFile) && existsSync(focusFile));

  return {
    transcript: () =>
      readFileSync(transcriptFile, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line) as string),
    focus: () => JSON.parse(readFileSync(focusFile, 'utf8')) as FocusReport,
  };
}
