import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/test';
import { tourViews } from './support/views';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const LOOKS = {
  dark: { colorScheme: 'dark', forcedColors: 'none' },
  'forced colors': { colorScheme: 'light', forcedColors: 'active' },
  light: { colorScheme: 'light', forcedColors: 'none' },
} as const;

test.describe.configure({ mode: 'parallel' });

for (const width of [1280, 320]) {
  test(`axe finds nothing in any view, in any colors: ${width} px`, async ({ page, player }) => {
    test.setTimeout(400_000);
    await page.setViewportSize({ width, height: 720 });
    // Contrast cannot be judged in the middle of a fade.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await tourViews(player, async (view) => {
      for (const [look, media] of Object.entries(LOOKS)) {
        await page.emulateMedia(media);
        await player.stillness();
        const { violations } = await new AxeBuilder({ page })
          .withTags(TAGS)
          .setLegacyMode()
          .analyze();
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(faults, `${view}, ${look}`).toEqual([]);
      }
    });
  });
}
