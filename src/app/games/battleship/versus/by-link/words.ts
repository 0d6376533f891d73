import { Words } from '../../../../core/language';
import { count, dateInWords, list } from '../../../../core/words';

const helpIn = (hints: number, odds: boolean) =>
  list([...(hints > 0 ? [count(hints, 'hint')] : []), ...(odds ? ['the odds'] : [])]);

/** A name is the other side's, unless it says otherwise. It is empty where none was given. */
const english = {
  noSalvo: 'Salvo is not offered by link, since its size depends on the other side’s shots.',
  /** What an onlooker calls those who gave no names. */
  challenger: 'Challenger',
  friend: 'Friend',
  stored: 'battles by link',

  send: {
    challenge: { label: 'Send challenge', purpose: 'Shares or copies the link for a friend.' },
    reply: { label: 'Send reply', purpose: 'Shares or copies the link with your shots.' },
    result: { label: 'Send result', purpose: 'Shares or copies the link that tells who won.' },
  },
  challengeBack: { label: 'Challenge back', purpose: 'Sets up a challenge with the same rules.' },
  newChallenge: { label: 'New challenge', purpose: 'Sets up a challenge to send by link.' },
  all: { label: 'Battles by link', purpose: 'Lists your battles by link, and whose move it is.' },
  toPlay: (battles: number) => `By link: ${battles} to play`,

  /** What goes with a link. The name is the sender's. */
  messages: {
    challenge: (name: string) =>
      `${name ? `${name} challenges` : 'I challenge'} you to Battleship. Open the link to play.`,
    reply: (name: string) =>
      `${name ? `${name} has` : 'I have'} answered your Battleship challenge. Open the link to fight the battle.`,
    result: (name: string) =>
      `${name ? `${name} has` : 'I have'} finished our game of Battleship. Open the link to see who won.`,
  },
  /** Goes before a result, since a group gets one for each reply. */
  addressee: (name: string) => `For ${name}:`,
  copied: {
    challenge: 'Challenge copied. Paste it in a message to a friend.',
    reply: 'Reply copied. Paste it in a message to your friend.',
    result: 'Result copied. Paste it in a message to your friend.',
  },

  ownChallenge: 'This challenge is yours',
  howToSend: 'Send it to a friend, or to a group. When a reply comes, open it to fight the battle.',
  challengeFrom: (name: string) => `Challenge from ${name || 'a friend'}`,
  whatThisIs:
    'Place your fleet, then sink your friend’s in few shots. Send a reply, and they fire back.',
  replyTo: (name: string) => `Your reply to ${name || 'a friend'}`,
  against: (name: string) => `Battle against ${name || 'a friend'}`,
  between: (challenger: string, friend: string) => `${challenger} against ${friend}`,

  /** While the friend fires. */
  rules: 'Sink the whole fleet in as few shots as you can. Your friend fires later.',
  shots: 'Shots',
  sunkIn: (shots: number) => `Fleet sunk in ${count(shots, 'shot')}`,
  sendNext: (name: string) => `Send your reply, for ${name || 'your friend'} to fire back.`,
  awaitResult: (name: string) => `The result will come from ${name || 'your friend'}.`,

  gaveUp: (name: string) => `${name || 'Your friend'} gave up.`,
  needed: (name: string, shots: number) => `${name || 'Your friend'} needed ${shots}.`,
  ownHelp: (hints: number, odds: boolean) => `You used ${helpIn(hints, odds)}.`,
  theirHelp: (name: string, hints: number, odds: boolean) =>
    `${name || 'Your friend'} used ${helpIn(hints, odds)}.`,

  none: 'There are none yet. Send a challenge, or open a friend’s link.',
  yourChallenge: 'Your challenge',
  date: (day: string) => dateInWords(day).split(', ')[1],
  yourMove: 'Your move',
  yourMoveToSend: {
    challenge: 'Your move: send the challenge',
    reply: 'Your move: send the reply',
    result: 'Your move: send the result',
  },
  theirMove: (name: string) => `${name || 'Your friend'}’s move`,
  replies: (replies: number) =>
    replies === 0 ? 'Waiting for a reply' : `${replies} ${replies === 1 ? 'reply' : 'replies'}`,
  remove: (battle: string) => `Remove: ${battle}`,
  removed: 'Removed.',
  removeQuestion: {
    title: 'Remove this from the list?',
    text: 'Any shots fired here go with it. Its links still open, and Statistics keeps a result.',
    no: 'Keep it',
    yes: 'Remove',
  },

  cannotOpen: 'That link cannot be opened',
  faults: {
    cut: 'It is cut short. Copy all of it, or ask your friend to send it again.',
    changed: 'A character in it has been changed. Ask your friend to send it again.',
    later:
      'It comes from a later version of Gridplay. Reload this page while you are online, to update.',
    impossible: 'It holds an impossible battle. Ask your friend for a new link.',
  },
  toVersus: 'Go to Versus',
  forAnother: 'This link is for someone else',
  spoils: (name: string) =>
    `It is from another player’s battle with ${name || 'your friend'}, and shows the fleet that you were challenged to sink. If the challenge is your own, open it anyway.`,
  toOwn: 'Go to my battle',
  openAnyway: 'Open anyway',

  help: {
    steps:
      'By link, you play a friend who is anywhere. Place your fleet and choose Send challenge. Your friend places a fleet, fires until yours is sunk, and sends a reply. Open it to fight the battle: you fire first, and their shots land turn by turn. Send result then tells them who won.',
    trust:
      'There is no server, so each link holds the fleets. They cannot be read by eye, but a determined friend could decode a link, or try again in another browser.',
  },
};

declare module '../../../../core/language' {
  interface Translation {
    byLink: typeof english;
  }
}

export const LINK_WORDS = new Words('byLink', english);
