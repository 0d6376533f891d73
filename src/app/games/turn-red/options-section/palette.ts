import { Color } from '../../../board/ink';
import { confusedBy } from '../../../core/color-vision';
import { Options } from '../options';
import { PRESETS } from './presets';

export const COLOR_NAMES = ['goalColor', 'otherColor', 'thirdColor'] as const;
export type ColorName = (typeof COLOR_NAMES)[number];
export type Colors = Pick<Options, ColorName>;

export const colorsIn = ({ goalColor, otherColor, thirdColor }: Colors): Colors => ({
  goalColor,
  otherColor,
  thirdColor,
});

export interface Clash {
  readonly pair: readonly [ColorName, ColorName];
  readonly who: 'everyone' | 'color-blind';
}

/** The pairs among `names` that are hard to tell apart, the worst first. */
export function clashesIn(colors: Colors, names: readonly ColorName[]): Clash[] {
  return names
    .flatMap((second, index) =>
      names.slice(0, index).flatMap((first): Clash[] => {
        const who = confusedBy(colors[first], colors[second]);
        return who ? [{ pair: [first, second], who }] : [];
      }),
    )
    .sort((a, b) => Number(b.who === 'everyone') - Number(a.who === 'everyone'));
}

/** These run from white to black, so no two colors are close to them all. */
const SPARES = [...PRESETS.map(({ thirdColor }) => thirdColor), '#000000'];

/**
 * A third color that is not in play gives way to the other two, and is ready when it comes into play.
 * One that the player has just chosen gives way only to its equal.
 */
export function thirdBeside(
  { goalColor, otherColor, thirdColor }: Colors,
  isChosen: boolean,
): Color {
  const confusions = (color: Color) => [goalColor, otherColor].map((its) => confusedBy(its, color));
  const isTaken = isChosen
    ? [goalColor, otherColor].includes(thirdColor)
    : confusions(thirdColor).includes('everyone');
  if (!isTaken) return thirdColor;
  return SPARES.find((color) => !confusions(color).some(Boolean)) ?? thirdColor;
}
