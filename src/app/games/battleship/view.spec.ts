import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { savedBattle } from './versus/battles.testing';
import { BEAT_MS } from './versus/computer';

describe('the drawings of ships', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const shapesIn = (element: Element) =>
    [...element.querySelectorAll('svg[aria-hidden=true] path')].map((path) =>
      path.getAttribute('d'),
    );
  const hullOn = (place: string) => shapesIn(page.square(place))[0];
  const listedHulls = () =>
    [...document.querySelectorAll('app-fleet-list li')].map((ship) => shapesIn(ship)[0]);
  const lookOf = (place: string) =>
    page.square(place).style.cssText + page.square(place).querySelector('svg')?.innerHTML;

  it('are five shapes, the same on the board as in the list', async () => {
    browser.storage.write('battleship.versus', savedBattle('easy'));
    await page.open('/battleship/versus');
    const placed = ['A1', 'J1', 'C3', 'A9', 'F6'].map(hullOn);
    expect(new Set(placed).size).toBe(5);
    expect(document.querySelectorAll('[role=gridcell] svg').length).toBe(17);
    await page.press('Start battle');
    expect(listedHulls()).toEqual(placed);
  });

  it('show nothing of an enemy ship until it sinks', async () => {
    browser.storage.write('battleship.versus', savedBattle('easy', 1));
    await page.open('/battleship/versus');
    const fire = async (place: string) => {
      await page.play(place);
      await browser.wait(BEAT_MS);
    };
    for (const place of ['C1', 'A9', 'J10']) await fire(place);
    expect(lookOf('C1')).toBe(lookOf('A9'));
    expect(lookOf('B9')).toBe(lookOf('J9'));
    expect(new Set(['A9', 'B9', 'J10'].map(lookOf)).size).toBe(3);
    await fire('B9');
    expect([hullOn('A9'), hullOn('B9')]).toEqual([listedHulls()[4], listedHulls()[4]]);
  });

  it('tell which ship a solo hit is on by shape, but not which part of it', async () => {
    await page.open('/battleship?seed=12345&fleet=classic');
    const hits = ['J1', 'E2', 'C7', 'C4', 'D8'];
    await page.play(...hits, 'J3');
    expect(new Set(hits.map((place) => shapesIn(page.square(place)).join())).size).toBe(5);
    expect(lookOf('J3')).toBe(lookOf('J1'));
  });
});
