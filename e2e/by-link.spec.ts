import { watchScreen } from './support/patience';
import { Player } from './support/player';
import { expect, test } from './support/test';

const SHIP = /carrier|battleship|cruiser|submarine|destroyer/;
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

/** Gives the link that went to the clipboard. */
async function send(player: Player, kind: string): Promise<string> {
  await player.button(`Send ${kind}`).first().click();
  await player.expectTold(new RegExp(`^${kind} copied`, 'i'));
  const text = await player.page.evaluate(() => navigator.clipboard.readText());
  return text.split('\n').at(-1);
}

const heading = (player: Player, name: string) =>
  expect(player.page.getByRole('heading', { name, exact: true })).toBeVisible();

/** All at once, as a player in a hurry fires them. */
const fire = (player: Player, places: string[]) =>
  player.squares.evaluateAll((squares, wanted) => {
    for (const place of wanted)
      squares.find(({ textContent }) => textContent.trim().startsWith(`${place},`)).click();
  }, places);

test('two friends with a browser each fight a whole battle by link', async ({
  browser,
  context,
  player: ann,
}) => {
  const other = await browser.newContext({ permissions: CLIPBOARD });
  await other.addInitScript(watchScreen);
  await context.grantPermissions(CLIPBOARD);
  const bob = new Player(await other.newPage());

  await ann.open('#/battleship/versus');
  await ann.control('radio', 'By link').check();
  await ann.control('textbox', 'Your name').fill('Ann');
  const annsShips = await ann.places(SHIP);
  const challenge = await send(ann, 'challenge');
  await heading(ann, 'This challenge is yours');

  await bob.page.goto(`${challenge}).`);
  await heading(bob, 'Challenge from Ann');
  await bob.control('textbox', 'Your name').fill('Bob');
  const bobsShips = await bob.places(SHIP);
  await bob.button('Start battle').click();
  await expect(bob.page.getByRole('grid', { name: 'Enemy waters' })).toBeVisible();
  const miss = (await bob.places(/covered/)).find((place) => !annsShips.includes(place));
  await bob.play(miss);
  await bob.page.goto(challenge);
  await fire(bob, annsShips);
  await bob.expectResult(/Fleet sunk in 18 shots\./);
  const reply = await send(bob, 'reply');
  expect(reply.length).toBeLessThan(260);

  await ann.page.goto(reply);
  await heading(ann, 'Battle against Bob');
  await ann.square(bobsShips[0]).first().click();
  await ann.expectTold(`${bobsShips[0]}, hit. Enemy fires at ${miss}, miss.`);
  await ann.reload();
  await fire(ann, bobsShips.slice(1));
  await ann.expectResult(/You won\. It took 17 shots\. Bob needed 18\./);

  await bob.page.goto(await send(ann, 'result'));
  await heading(bob, 'You lost');
  await bob.button('Challenge back').first().click();
  await heading(bob, 'Place your fleet');
  await ann.page.goto(await send(bob, 'challenge'));
  await heading(ann, 'Challenge from Bob');

  const ended = async (player: Player) =>
    (await player.plays()).filter((play) => 'outcome' in play);
  await expect.poll(() => ended(ann)).toMatchObject([{ rules: 'link', outcome: 'won' }]);
  await expect.poll(() => ended(bob)).toMatchObject([{ rules: 'link', outcome: 'lost' }]);
  await other.close();
});
