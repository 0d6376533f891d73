import { Words } from '../../core/language';

const english = {
  title: 'Review',
  step: 'Step',
  position: (step: number, steps: number) => `${step} of ${steps}`,
  slipAt: (step: number) => `The first slip is step ${step}.`,
  commands: {
    previous: { label: 'Previous step', purpose: 'Goes back one move.' },
    next: { label: 'Next step', purpose: 'Goes on one move.' },
    slip: { label: 'First slip', purpose: 'Goes to the first move that led away from the goal.' },
    first: { label: 'First step', purpose: 'Goes to the start, which sums the game up.' },
    last: { label: 'Last step', purpose: 'Goes to the end of the game.' },
    close: { label: 'Close review', purpose: 'Goes back to the finished game.' },
  },
  /** What a typed line may say for the first two commands. */
  short: { previous: 'Previous', next: 'Next' },
  howToStep: 'Next step and Previous step go through the game.',
  keys: 'On the board, their keys are period and comma.',
  changesNothing: 'Review shows the finished game, and changes no result.',
  atStart: 'This is the start.',
  atEnd: 'This is the last step.',
  closed: 'Review closed.',
  failed: 'Review could not be worked out. Try again.',
};

declare module '../../core/language' {
  interface Translation {
    review: typeof english;
  }
}

export const REVIEW_WORDS = new Words('review', english);
