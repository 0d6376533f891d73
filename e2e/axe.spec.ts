import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/test';
import { tourViews } from './support/views';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'forced colors': { forcedColors: 'active' },
} as const;

test.describe.configure({ mode: 'parallel' });

for (const [look, media] of Object.entries(LOOKS)) {
  for (const width of [1280, 320]) {
    test(`axe finds nothing in any view: ${look}, ${width} px`, async ({ page, player }) => {
      test.setTimeout(180_000);
      await page.setViewportSize({ width, height: 720 });
      // Contrast cannot be judged in the middle of a fade.
      await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
      await tourViews(player, async (view) => {
        const { violations } = await new AxeBuilder({ page })
          .withTags(TAGS)
          .setLegacyMode()
          .analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            view,
          )
          .toEqual([]);
      });
    });
  }
}
