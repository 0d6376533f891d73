import { Result } from '../../core/result';
import { Format, isRecord, isWhole, parseJson, unwrap, wrap } from '../../core/format';
import { BACKUP_WORDS } from './words';

export const MAX_BACKUP_BYTES = 100_000_000;
const KIND = 'gridplay-backup';
const VERSION = 2;

export interface Part {
  readonly format: Format<unknown>;
  readonly value: unknown;
}

export function writeBackup(parts: readonly Part[]): string {
  const wrapped = parts.map(({ format, value }) => [format.key, wrap(format, value)]);
  return `${JSON.stringify({ kind: KIND, version: VERSION, parts: Object.fromEntries(wrapped) })}\n`;
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even with no byte order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes);
}

const damageTo = ({ label }: Format<unknown>, faults: readonly string[]) =>
  BACKUP_WORDS.phrase(({ damaged, entry }, language) =>
    damaged(
      label(language),
      [...new Set(faults)].map((fault) => (Number(fault) ? entry(fault) : fault)),
    ),
  );

/** Gives every part or none: one fault anywhere refuses the whole file. */
export function readBackup(bytes: Uint8Array, formats: readonly Format<unknown>[]): Result<Part[]> {
  const text = decode(bytes).trim();
  if (!text) return { error: BACKUP_WORDS.phrase((words) => words.empty) };
  const file = parseJson(text);
  if (file === undefined) return { error: BACKUP_WORDS.phrase((words) => words.notJson) };
  if (!isRecord(file) || file['kind'] !== KIND || !isWhole(1)(file['version']))
    return { error: BACKUP_WORDS.phrase((words) => words.notBackup) };
  if (file['version'] > VERSION) return { error: BACKUP_WORDS.phrase((words) => words.newer) };
  const wrapped = isRecord(file['parts']) ? file['parts'] : {};
  const unknown = Object.keys(wrapped).find((key) => !formats.some((format) => format.key === key));
  if (unknown !== undefined)
    return { error: BACKUP_WORDS.phrase((words) => words.unknownPart(unknown)) };

  const parts: Part[] = [];
  for (const format of formats.filter(({ key }) => key in wrapped)) {
    const reading = unwrap(format, wrapped[format.key]);
    if (reading === 'newer') return { error: BACKUP_WORDS.phrase((words) => words.newer) };
    if (reading.faults.length > 0) return { error: damageTo(format, reading.faults) };
    // A free game that was never dealt has nothing to replace ours with.
    if (reading.value !== null) parts.push({ format, value: reading.value });
  }
  return parts.length > 0
    ? { value: parts }
    : { error: BACKUP_WORDS.phrase((words) => words.nothing) };
}
