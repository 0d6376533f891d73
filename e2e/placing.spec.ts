import { savedBattle } from '../src/app/games/battleship/versus/battles.testing';
import type { Player } from './support/player';
import { expect, test } from './support/test';

interface Point {
  x: number;
  y: number;
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** Opens the fleet of `savedBattle`, and gives one kind of pointer to move it with. */
async function placing(player: Player, pointerType: 'touch' | 'mouse' | 'pen') {
  await player.arriveWith({ 'gridplay.battleship.versus': savedBattle('easy') });
  await player.open('#/battleship/versus');
  const session = await player.page.context().newCDPSession(player.page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = async (place: string, across = 0.5, down = 0.5): Promise<Point> => {
    const { x, y, width, height } = await player.square(place).boundingBox();
    return { x: x + width * across, y: y + height * down };
  };
  /** Goes down at the first point, and up at the last. */
  const press = async (first: Point, ...rest: Point[]) => {
    if (pointerType === 'touch') {
      await touch('touchStart', first);
      for (const point of rest) await touch('touchMove', point);
      return void (await touch('touchEnd'));
    }
    const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', point: Point) =>
      session.send('Input.dispatchMouseEvent', {
        ...point,
        type,
        pointerType,
        button: 'left',
        clickCount: 1,
      });
    await send('mousePressed', first);
    // A hand is slower than a frame.
    await player.page.waitForTimeout(40);
    for (const point of rest) await send('mouseMoved', point);
    await send('mouseReleased', rest.at(-1) ?? first);
  };
  return { at, press, touch };
}

for (const pointer of ['touch', 'mouse', 'pen'] as const) {
  test(`ships are placed by ${pointer}`, async ({ page, player }) => {
    const { at, press } = await placing(player, pointer);

    await test.step('a drag moves the ship that it starts on, by that square', async () => {
      await press(await at('F6'));
      await player.button('Turn ship').click();
      await player.expectPlaces(/held$/, 'F6 F7');
      await press(await at('B9'), await at('E9'), await at('J9'), await at('G10'));
      await player.expectPlaces(/submarine$/, 'F10 G10 H10');
      await player.expectPlaces(/destroyer$/, 'F6 F7');
    });

    await test.step('a tap that slides is a tap, and takes up a second ship', async () => {
      await press(await at('F6'));
      const edge = await at('C4', 0.95);
      await press(edge, { ...edge, x: edge.x + 6 });
      await player.expectPlaces(/held$/, 'C3 C4 C5');
      await player.expectPlaces(/destroyer$/, 'F6 F7');
    });

    await test.step('a drag from water moves nothing', async () => {
      await press(await at('A7'), await at('C7'), await at('D7'));
      await player.expectPlaces(/held$/, 'C3 C4 C5');
    });

    await test.step('a double tap puts a ship down, and a later tap picks it up', async () => {
      const place = await at('H4');
      await player.holdClock();
      for (const gap of [0, 300]) {
        await page.clock.runFor(gap);
        await press(place);
      }
      await page.clock.runFor(600);
      await player.expectPlaces(/cruiser$/, 'H3 H4 H5');
      await page.clock.resume();
      await press(place);
      await player.expectPlaces(/held$/, 'H3 H4 H5');
    });

    await test.step('a drag from between two squares counts, unless it ends far away', async () => {
      await press(await at('F6', 0.5, 1.02), await at('D6'), await at('B6'));
      await player.expectPlaces(/destroyer$/, 'B6 B7');
      await press(await at('B6'), await at('D8'), await at('D10', 0.5, 4));
      await player.expectTold('Put back. Destroyer, B6 to B7, down.');
    });
  });
}

test('neither a scroll nor a second finger moves a ship', async ({ page, player }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  const { at, press, touch } = await placing(player, 'touch');
  await player.square('C3').tap();
  await player.button('Turn ship').tap();
  await player.square('G4').scrollIntoViewIfNeeded();
  const from = await at('G4');
  await player.swipe(from.x, from.y, 0, -70);
  await expect.poll(async () => (await at('G4')).y).toBeLessThan(from.y);
  await player.expectPlaces(/held$/, 'C3 D3 E3');

  await page.setViewportSize({ width: 360, height: 640 });
  await player.stillness();
  const [finger, thumb] = [await at('F8'), await at('I8')];
  await touch('touchStart', await at('F6'));
  await touch('touchMove', finger);
  await player.expectPlaces(/held$/, 'F8 G8');
  await touch('touchStart', finger, thumb);
  await touch('touchEnd');
  await player.expectPlaces(/destroyer$/, 'F6 G6');
  await press(await at('F6'), finger);
  await player.expectPlaces(/destroyer$/, 'F8 G8');
});
