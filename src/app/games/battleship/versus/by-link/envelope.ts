/*
 * A code is a header, a checksum and a scrambled body. The header holds the version and the length, and
 * has a check of its own. That is what tells a changed character from a cut or from a later version.
 * Each check is the remainder by a prime, which no one changed digit can leave as it was.
 */
import { seededRandom } from '../../../../core/random';
import { BASE, digitsOf, spelled } from './digits';

const VERSION = 1;
/** The largest primes that fit in two digits and in six. */
const [HEADER_PRIME, BODY_PRIME] = [1291, 2_176_782_317];
const [HEADER_END, BODY_START] = [5, 11];

export type Damage = 'cut' | 'changed' | 'later';

const remainder = (text: string, prime: number) =>
  digitsOf(text).reduce((rest, digit) => (rest * BASE + digit) % prime, 0);

const checked = (facts: string) => facts + spelled(remainder(`${facts}00`, HEADER_PRIME), 2);

/** It hides a fleet from the eye, and the zeros that fill a short reply. It is no secret. */
function scramble(body: string, checksum: number, way: 1 | -1): string {
  const random = seededRandom(checksum);
  const shifted = digitsOf(body).map((digit) => (digit + BASE + way * random(BASE)) % BASE);
  return shifted.map((digit) => spelled(digit, 1)).join('');
}

export function seal(body: string, version = VERSION): string {
  const header = checked(spelled(version, 1) + spelled(BODY_START + body.length, 2));
  const checksum = remainder(body, BODY_PRIME);
  return header + spelled(checksum, 6) + scramble(body, checksum, 1);
}

/** The runs that a code may have been wrapped into, without the quote marks and punctuation around them. */
const piecesOf = (pasted: string): string[] =>
  pasted
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .split(/[\s>]+/)
    .map((piece) => /^.*[a-z\d]/.exec(piece)?.[0] ?? '')
    .filter(Boolean);

function bodyOf(code: string): string | null {
  if (/[^a-z\d]/.test(code)) return null;
  const checksum = parseInt(code.slice(HEADER_END, BODY_START), BASE);
  const body = scramble(code.slice(BODY_START), checksum, -1);
  return remainder(body, BODY_PRIME) === checksum ? body : null;
}

/** Whatever follows a whole code is ignored. */
export function unseal(pasted: string): { readonly body: string } | { readonly fault: Damage } {
  const pieces = piecesOf(pasted);
  const text = pieces.join('');
  if (text.length < HEADER_END) return { fault: 'cut' };
  if (!text.startsWith(checked(text.slice(0, 3)))) return { fault: 'changed' };
  const [version, length] = [text[0], text.slice(1, 3)].map((part) => parseInt(part, BASE));
  if (version !== VERSION) return { fault: version > VERSION ? 'later' : 'changed' };
  if (text.length < length) return { fault: 'cut' };
  const body = bodyOf(text.slice(0, length));
  if (body !== null) return { body };

  // If it ends within a later piece, that was the next word of a sentence.
  let end = 0;
  const ends = pieces.map((piece) => (end += piece.length));
  return { fault: ends[0] >= length || ends.includes(length) ? 'changed' : 'cut' };
}
