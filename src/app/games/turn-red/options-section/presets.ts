import { OPTIONS } from '../options';

const { goalColor, otherColor, thirdColor } = OPTIONS.defaults;

/** Colors that stay distinct under each of the three kinds of color blindness. */
export const PRESETS = [
  { goalColor, otherColor, thirdColor },
  { goalColor: '#f59b23', otherColor: '#12408f', thirdColor: '#ffffff' },
  { goalColor: '#f7dc3f', otherColor: '#5b2a86', thirdColor: '#2a9d8f' },
  { goalColor: '#7fdc8a', otherColor: '#5a3218', thirdColor: '#3a78e0' },
  { goalColor: '#ffffff', otherColor: '#000000', thirdColor: '#808080' },
];
