import { OPTIONS } from '../options';

/** Pairs that stay distinct under each of the three kinds of color blindness. */
export const PRESETS = [
  { goalColor: OPTIONS.defaults.goalColor, otherColor: OPTIONS.defaults.otherColor },
  { goalColor: '#f59b23', otherColor: '#12408f' },
  { goalColor: '#f7dc3f', otherColor: '#5b2a86' },
  { goalColor: '#7fdc8a', otherColor: '#5a3218' },
  { goalColor: '#ffffff', otherColor: '#000000' },
];
