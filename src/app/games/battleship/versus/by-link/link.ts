// Version 1 of the links. Friends hold them for good: never change an order or a count here.
import { range, squareCount } from '../../../../board/geometry';
import { MAX_SEED } from '../../../../core/random';
import { HouseRules, termsOf } from '../house-rules';
import { placesIn } from '../layouts';
import { tidyName } from '../names';
import { Sea } from '../sea';
import { Field, pack, Unpacker } from './digits';
import { Damage, seal, unseal } from './envelope';
import { Firing, Letter, Party } from './letters';
import { isPossible } from './referee';

const KINDS: readonly Letter['kind'][] = ['challenge', 'reply', 'result'];
const SEAS: readonly HouseRules['sea'][] = ['classic', 'small'];
const TURNS: readonly HouseRules['turns'][] = ['one', 'again', 'salvo'];
const YES_OR_NO = [false, true];
const [IDS, NAME_LENGTHS, BYTES] = [MAX_SEED + 1, 128, 256];

export type Fault = Damage | 'impossible';

const chosen = <Choice>(choices: readonly Choice[], choice: Choice): Field => [
  choices.indexOf(choice),
  choices.length,
];

function partyFields({ id, name, fleet }: Party, sea: Sea): Field[] {
  const bytes = [...new TextEncoder().encode(name)];
  return [
    [id, IDS],
    ...placesIn(sea).map((places, ship) => chosen(places.map(String), String(fleet[ship]))),
    [bytes.length, NAME_LENGTHS],
    ...bytes.map((byte): Field => [byte, BYTES]),
  ];
}

function readParty(fields: Unpacker, sea: Sea): Party {
  const id = fields.take(IDS);
  const fleet = placesIn(sea).map((places) => fields.pick(places));
  const bytes = Uint8Array.from(range(fields.take(NAME_LENGTHS)), () => fields.take(BYTES));
  return { id, name: tidyName(new TextDecoder().decode(bytes)), fleet };
}

/** Each shot is a choice among the squares that are left. */
function firingFields({ hints, revealed, shots }: Firing, sea: Sea): Field[] {
  const squares = squareCount(sea.size);
  const placeOf = (square: number, fired: number) =>
    square - shots.slice(0, fired).filter((earlier) => earlier < square).length;
  return [
    [Math.min(hints, squares), squares + 1],
    chosen(YES_OR_NO, revealed),
    [shots.length, squares + 1],
    ...shots.map((square, fired): Field => [placeOf(square, fired), squares - fired]),
  ];
}

function readFiring(fields: Unpacker, sea: Sea): Firing {
  const left = range(squareCount(sea.size));
  const hints = fields.take(left.length + 1);
  const revealed = fields.pick(YES_OR_NO);
  const count = fields.take(left.length + 1);
  const shots = range(count).flatMap(() => left.splice(fields.take(left.length), 1));
  return { hints, revealed, shots };
}

/** Room for the shots that were not fired, so that a reply's length says nothing of how it went. */
const filling = ({ shots }: Firing, sea: Sea): Field[] =>
  range(squareCount(sea.size) - shots.length).map((left) => [0, left + 1]);

function fieldsOf(letter: Letter): Field[] {
  const { kind, rules, challenger } = letter;
  const { sea } = termsOf(rules);
  const fields = [
    chosen(KINDS, kind),
    chosen(SEAS, rules.sea),
    chosen(TURNS, rules.turns),
    chosen(YES_OR_NO, rules.apart),
    ...partyFields(challenger, sea),
  ];
  if (kind !== 'challenge')
    fields.push(...partyFields(letter.friend, sea), ...firingFields(letter.friend, sea));
  if (kind === 'reply') fields.push(...filling(letter.friend, sea));
  if (kind === 'result') fields.push(...firingFields(letter.challenger, sea));
  return fields;
}

/** Every move stores all the battles, each with its link. */
const codes = new WeakMap<Letter, string>();

export function writeLink(letter: Letter): string {
  const code = codes.get(letter) ?? seal(pack(fieldsOf(letter)));
  codes.set(letter, code);
  return code;
}

function readLetter(fields: Unpacker): Letter {
  const kind = fields.pick(KINDS);
  const rules = {
    sea: fields.pick(SEAS),
    turns: fields.pick(TURNS),
    apart: fields.pick(YES_OR_NO),
  };
  const { sea } = termsOf(rules);
  const challenger = readParty(fields, sea);
  if (kind === 'challenge') return { kind, rules, challenger };
  const friend = { ...readParty(fields, sea), ...readFiring(fields, sea) };
  if (kind === 'reply') return { kind, rules, challenger, friend };
  return { kind, rules, challenger: { ...challenger, ...readFiring(fields, sea) }, friend };
}

export function readLink(code: string): { readonly letter: Letter } | { readonly fault: Fault } {
  const opened = unseal(code);
  if ('fault' in opened) return opened;
  const fields = new Unpacker(opened.body);
  const letter = readLetter(fields);
  return fields.isEmpty && isPossible(letter) ? { letter } : { fault: 'impossible' };
}
