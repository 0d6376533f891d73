import { Play } from './play';

/** A play as version 1 stored it. */
export const oldPlay = (id: string, changes = {}) => ({
  id,
  game: 'turn-red',
  size: '5x5',
  result: 9,
  helped: false,
  perfect: false,
  daily: null,
  ...changes,
});

export const aPlay = (id: string, changes = {}): Play => ({
  way: 'free',
  rules: 'classic',
  order: 0,
  ...oldPlay(id, changes),
});
