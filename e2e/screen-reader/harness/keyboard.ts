// Real key presses on the private desktop.
import { spawnSync } from 'node:child_process';

/** Modifiers and a single key. A chord like Tab+Return would slip past the focus check. */
const SINGLE_KEY = /^((ctrl|shift|alt|super|Insert)\+)*\w+$/;
const PLAY_KEY = /^(shift\+)?([a-zA-Z\d]|Left|Right|Up|Down|Home|End|Page_(Up|Down)|space|Return)$/;
const PLAY_SHORTCUT = /^ctrl\+(Home|End|y|z|shift\+z)$/;

/** False for keys that may hand focus to the browser's own interface, such as Tab, F6 and ctrl+l. */
export function staysOnPage(key: string): boolean {
  return PLAY_KEY.test(key) || PLAY_SHORTCUT.test(key);
}

export function sendKey(key: string, env: NodeJS.ProcessEnv): void {
  if (!SINGLE_KEY.test(key))
    throw new Error(`"${key}" is not a single key, such as Tab, space or ctrl+z.`);
  xdotool('key', key, env);
}

export function sendCharacter(character: string, env: NodeJS.ProcessEnv): void {
  // A tab or a line break would move focus before the next check could see it.
  if (/\p{Cc}/u.test(character))
    throw new Error(`Cannot type ${JSON.stringify(character)}: press that key instead.`);
  xdotool('type', character, env);
}

function xdotool(command: 'key' | 'type', input: string, env: NodeJS.ProcessEnv): void {
  const { status, stderr } = spawnSync('xdotool', [command, '--', input], {
    env,
    encoding: 'utf8',
    timeout: 5000,
  });
  // xdotool only warns about a name that it does not know.
  if (status !== 0 || stderr) throw new Error(`Cannot press ${input}: ${stderr}`);
}
