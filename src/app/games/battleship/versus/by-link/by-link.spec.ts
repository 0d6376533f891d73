import { TestBed } from '@angular/core/testing';
import { SettingsService } from '../../../../preferences/settings.service';
import { FakeBrowser } from '../../../../shell/browser.testing';
import { Page } from '../../../../shell/page.testing';
import { placesIn } from '../../../../shell/tab.testing';
import { savedBattle } from '../battles.testing';
import { BEAT_MS } from '../computer';
import { seal } from './envelope';
import { Letter } from './letters';
import { ANNS_SHIPS, BOBS_SHIPS, CHALLENGE, REPLY, RESULT, squaresAt } from './letters.testing';
import { readLink, writeLink } from './link';
import { Mailbox } from './mailbox.service';

const VERSUS = '/battleship/versus';
const LIST = `${VERSUS}/links`;
const addressOf = (letter: Letter) => `${VERSUS}/${writeLink(letter)}`;
const CARLS_REPLY = { ...REPLY, friend: { ...REPLY.friend, id: 3003, name: 'Carl' } };

describe('a battle by link', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let copy: jasmine.Spy;
  beforeEach(() => (copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo()));

  const open = (letter: Letter) => page.open(addressOf(letter));
  const copied = (): string => copy.calls.mostRecent().args[0];
  const sent = () => {
    const opened = readLink(copied().split('/').at(-1) ?? '');
    if ('fault' in opened) throw new Error(opened.fault);
    return opened.letter;
  };
  const fire = async (places: string) => {
    for (const place of places.split(' ')) {
      await page.play(place);
      await browser.wait(BEAT_MS);
    }
  };
  /** Gives the squares of Bob's own fleet, which is placed at random. */
  const answer = async () => {
    await open(CHALLENGE);
    await page.fill('textbox', 'Your name', 'Bob');
    const ships = page.places(/battleship|cruiser|destroyer/);
    await page.press('Start battle');
    await page.play('F6', ...ANNS_SHIPS.split(' '));
    return ships;
  };
  /** What Ann sends back, once she has fired so. */
  const resultAfter = (shots: string): Letter => {
    const reply = sent();
    if (reply.kind !== 'reply') throw new Error('No reply was sent.');
    const challenger = { ...RESULT.challenger, shots: squaresAt(shots) };
    return { ...reply, kind: 'result', challenger };
  };
  const listed = async () => {
    await page.open(LIST);
    return page.names('listitem').map((row) => row.split(' . ').slice(0, 2).join(': '));
  };
  const counted = async () =>
    (await browser.tab.log.all()).flatMap(({ rules, outcome }) =>
      outcome ? `${rules} ${outcome}` : [],
    );

  it('sends no challenge while the name is too long', async () => {
    browser.storage.write('battleship.versus', savedBattle('easy'));
    await page.open(VERSUS);
    await page.press('By link', 'radio');
    await page.fill('textbox', 'Your name', 'x'.repeat(25));
    await page.press('Send challenge');
    expect(copy).not.toHaveBeenCalled();
    expect(browser.tab.told).toBe('A name can have at most 24 characters.');
  });

  it('has one sea in the review of a friend who fired alone', async () => {
    await answer();
    await page.press('Review');
    expect(browser.tab.shown).toMatch(/^You: 9 hits in 10 shots\. Each step/);
    expect(page.names('grid')).toHaveSize(1);
  });

  describe('for the challenger', () => {
    const chooseByLink = async () => {
      await page.open(VERSUS);
      await page.press('By link', 'radio');
    };

    it('starts as a link with the fleet, the name and the house rules', async () => {
      await chooseByLink();
      await page.fill('textbox', 'Your name', '<b>Ann</b>');
      await page.press('House rules');
      expect((await page.find('radio', 'Salvo')).disabled).toBeTrue();
      expect(page.dialogText).toContain('Salvo is not offered by link');
      await page.press('Small', 'radio');
      await page.press('Hit fires again', 'radio');
      await page.answer('Done');
      const fleet = squaresAt(page.places(/battleship|cruiser|destroyer/));
      await page.press('Send challenge');

      expect(copied()).toMatch(/^<b>Ann<\/b> challenges you to Battleship\. .*\nhttp\S+\w$/);
      const { rules, challenger } = sent();
      expect(rules).toEqual({ sea: 'small', turns: 'again', apart: false });
      expect(challenger.fleet.flat()).toEqual(jasmine.arrayWithExactContents(fleet));
      expect(browser.tab.told).toMatch(/^Challenge copied/);
      await open({ ...sent(), challenger: { ...challenger, id: 1 }, kind: 'challenge' });
      expect(page.names('heading')).toContain('Challenge from <b>Ann</b>');
    });

    it('makes one challenge of a double press, knows it as its own, and sends it again', async () => {
      await chooseByLink();
      const button = await page.find('button', 'Send challenge');
      button.click();
      button.click();
      await browser.settle();
      const text = copied();
      await page.reload(addressOf(sent()));
      expect(page.names('heading')).toContain('This challenge is yours');
      await page.press('Send challenge');
      expect([copy.calls.count(), copied()]).toEqual([2, text]);
      expect(await listed()).toEqual(['Your challenge: Waiting for a reply']);
    });

    it('says so if Salvo was the house rule, and sends one shot a turn', async () => {
      await page.open(VERSUS);
      await page.press('House rules');
      await page.press('Salvo', 'radio');
      await page.answer('Done');
      await page.press('By link', 'radio');
      expect(browser.tab.told).toContain('Salvo is not offered by link');
      await page.press('Send challenge');
      expect(sent().rules.turns).toBe('one');
    });

    it('uses the share sheet where there is one, and waits to be sent if that is closed', async () => {
      const sheet = jasmine.createSpy().and.rejectWith(new DOMException('', 'AbortError'));
      Object.defineProperty(navigator, 'share', { value: sheet, configurable: true });
      try {
        await chooseByLink();
        await page.press('Send challenge');
      } finally {
        Reflect.deleteProperty(navigator, 'share');
      }
      expect(sheet).toHaveBeenCalledOnceWith({
        text: 'I challenge you to Battleship. Open the link to play.',
        url: jasmine.stringMatching(`#${page.address}$`),
      });
      expect(copy).not.toHaveBeenCalled();
      expect(await listed()).toEqual(['Your challenge: Your move: send the challenge']);
    });

    it('spares a battle that was started while the share sheet stayed open', async () => {
      let closeSheet: (() => void) | undefined;
      const sheet = () => new Promise<void>((resolve) => (closeSheet = resolve));
      Object.defineProperty(navigator, 'share', { value: sheet, configurable: true });
      try {
        await chooseByLink();
        await page.press('Send challenge');
      } finally {
        Reflect.deleteProperty(navigator, 'share');
      }
      await page.press('Easy', 'radio');
      await page.press('Start battle');
      closeSheet?.();
      await browser.settle();
      await page.reload(VERSUS);
      expect(page.names('heading')).toContain('Battle against Easy');
      expect(await listed()).toEqual(['Your challenge: Waiting for a reply']);
    });

    it('never offers a sent fleet again, though the page is closed under the share sheet', async () => {
      const sheet = () => new Promise(() => undefined);
      Object.defineProperty(navigator, 'share', { value: sheet, configurable: true });
      try {
        await chooseByLink();
        const fleet = page.squares;
        await page.press('Send challenge');
        await page.reload(VERSUS);
        expect(page.squares).not.toEqual(fleet);
      } finally {
        Reflect.deleteProperty(navigator, 'share');
      }
    });

    it('offers the last rules in a new challenge, and keeps a fleet that is half placed there', async () => {
      await page.open(`${VERSUS}/new`);
      await chooseByLink();
      await page.press('House rules');
      await page.press('Small', 'radio');
      await page.answer('Done');
      await page.press('Send challenge');
      await page.open(`${VERSUS}/new`);
      await page.fill('textbox', 'Your name', 'Another');
      await page.press('Random fleet');
      const fleet = page.squares;
      await open(RESULT);
      await page.press('Challenge back');
      expect([page.squares.length, page.squares]).toEqual([36, fleet]);
    });

    it('shares the challenge in mid-battle, and not the reply that shows its fleet', async () => {
      await open(REPLY);
      await page.press('Share');
      expect(sent()).toEqual(CHALLENGE);
    });

    it('is fought against the friend’s shots, which are not told beforehand', async () => {
      await open(REPLY);
      expect(page.names('heading')).toContain('Battle against Bob');
      expect(page.text + browser.tab.messages.join()).not.toMatch(/\b10\b|hints/);
      await fire('A1');
      expect(browser.tab.told).toBe('A1, miss. Enemy fires at F6, miss.');
      await fire(BOBS_SHIPS);
      expect(page.text).toContain('You won It took 10 shots. Bob needed 10. Bob used 2 hints.');
      await page.press('Send result');
      expect(copied()).toMatch(
        /^For Bob: Ann has finished our game of Battleship\. .* see who won\.\n/,
      );
      expect(sent()).toEqual({ ...RESULT, challenger: { ...RESULT.challenger, revealed: false } });
    });

    it('lets a friend’s hit fire again, and takes shots that are fired ahead', async () => {
      await open({ ...REPLY, rules: { ...REPLY.rules, turns: 'again' } });
      await page.play('A1', 'A2', 'A3');
      await browser.wait(BEAT_MS);
      expect(page.text).toContain('You lost It took 10 shots.');
      expect(placesIn(page.squaresOf('Enemy waters'), /miss|water/)).toBe('A1 A2');
    });

    it('resumes when its link is opened again, and counts once', async () => {
      await open(REPLY);
      await page.play('F1');
      await page.reload();
      await browser.wait(BEAT_MS);
      await page.open(VERSUS);
      await open(REPLY);
      expect(page.squaresOf('Enemy waters')).toContain('F1, hit');
      expect(placesIn(page.squaresOf('Your fleet'), /miss/)).toBe('F6');
      await page.press('Give up');
      await page.answer('Give up');
      await page.press('Send result');
      await open(sent());
      await page.reload(addressOf(REPLY));
      expect(page.text).toContain('You lost You gave up.');
      expect(await counted()).toEqual(['link-small lost']);
    });

    it('has one battle for each reply, and leaves the battle with the computer alone', async () => {
      browser.storage.write('battleship.versus', savedBattle('hard', 1));
      await page.open(`${VERSUS}/new`);
      expect(page.names('radio')).toEqual([]);
      await page.press('Send challenge');
      const { id } = sent().challenger;
      const challenger = { ...CHALLENGE.challenger, id };
      await open({ ...REPLY, challenger });
      await fire(BOBS_SHIPS);
      await open({ ...CARLS_REPLY, challenger });
      expect(await listed()).toEqual([
        'Battle against Carl: Your move',
        'Battle against Bob: You won. Your move: send the result',
        'Your challenge: 2 replies',
      ]);
      await page.goTo('Versus');
      expect(page.names('heading')).toContain('Battle against Hard');
      await page.press('By link: 2 to play');
      expect(page.address).toBe(LIST);
    });
  });

  describe('for the friend', () => {
    it('says what it is, and has the challenger’s rules, which cannot be changed', async () => {
      await open(CHALLENGE);
      expect(browser.tab.spoken).toMatch(/^Challenge from Ann\. Place your fleet, then sink/);
      expect(page.text).toContain('Small, One shot');
      expect([page.squares.length, page.names('radio')]).toEqual([36, []]);
      expect(page.names('button')).not.toContain('House rules');
    });

    it('is fired alone until the fleet is sunk, and gives a reply that can be sent again', async () => {
      await open(CHALLENGE);
      await page.press('Start battle');
      await page.press('Hint');
      await page.play('F6');
      expect([browser.tab.told, page.names('grid')]).toEqual(['F6, miss.', ['Enemy waters']]);
      await page.reload();
      await page.play(...ANNS_SHIPS.split(' '));
      expect(browser.tab.spoken).toContain(
        'Fleet sunk in 10 shots. You used 1 hint. Send your reply',
      );
      await page.press('Send reply');
      const text = copied();
      expect(text.split('\n')[0]).not.toMatch(/\d/);
      expect(sent()).toEqual(
        jasmine.objectContaining({
          friend: jasmine.objectContaining({ hints: 1, shots: REPLY.friend.shots }),
        }),
      );
      await page.reload(addressOf(sent()));
      expect(page.names('heading')).toContain('Your reply to Ann');
      await page.press('Share');
      expect(copied()).toBe(text.split('\n')[1]);
      await page.press('Send reply');
      expect(copied()).toBe(text);
      expect([await listed(), await counted()]).toEqual([['Your reply to Ann: Ann’s move'], []]);
    });

    it('ends with the result, which counts once, and can be challenged back', async () => {
      await answer();
      await page.press('Send reply');
      const result = resultAfter('A1 A2');
      await open(result);
      expect(page.text).toContain('You won Ann gave up. Ann used the odds.');
      await open(CHALLENGE);
      await page.reload(addressOf(result));
      expect(page.names('grid')).toEqual(['Enemy waters', 'Your fleet']);
      expect(await counted()).toEqual(['link-small won']);

      await page.press('Challenge back');
      await page.press('Send challenge');
      expect(sent()).toEqual({
        ...CHALLENGE,
        challenger: jasmine.objectContaining({ name: 'Bob' }),
      });
      expect(await listed()).toEqual([
        'Your challenge: Waiting for a reply',
        'Battle against Ann: You won',
      ]);
    });

    it('is stepped through from its result, the challenger first', async () => {
      const ships = await answer();
      await page.press('Send reply');
      await open(resultAfter(ships));
      expect(page.text).toContain('You lost It took 9 shots.');
      await page.press('Review');
      await page.press('Next step');
      expect(browser.tab.spoken).toContain(`Ann, shot 1: ${ships.slice(0, 2)}, hit`);
      await page.press('Next step');
      expect(browser.tab.spoken).toContain('shot 1: F6, miss');
    });

    it('warns of another friend’s link in mid-battle too', async () => {
      await open(CHALLENGE);
      await page.press('Start battle');
      await open(CARLS_REPLY);
      expect(page.names('heading')).toContain('This link is for someone else');
    });

    it('warns before another friend’s link shows the fleet', async () => {
      await open(CHALLENGE);
      for (const letter of [RESULT, CARLS_REPLY]) {
        await open(letter);
        expect(page.names('heading')).toContain('This link is for someone else');
      }
      await page.press('Go to my battle');
      expect(page.names('heading')).toContain('Challenge from Ann');
      await open(CARLS_REPLY);
      await page.press('Open anyway');
      expect(page.names('heading')).toContain('Battle against Carl');
    });
  });

  it('shows a result in a browser that has never seen it, and does not count it there', async () => {
    await open(RESULT);
    expect(page.names('heading')).toContain('Ann against Bob');
    expect(page.text).toContain('Ann won It took 10 shots. Ann used the odds. Bob used 2 hints.');
    expect(page.names('button')).toContain('Challenge back');
    expect([await listed(), await counted()]).toEqual([['Ann against Bob: Ann won'], []]);
  });

  it('says why a link cannot be opened, and loses nothing', async () => {
    await open(REPLY);
    await fire('F1');
    const stored = browser.storage.read('battleship.links');
    const code = writeLink(REPLY);
    for (const [bad, reason] of [
      [code.slice(0, -1), 'cut short'],
      [`x${code.slice(1)}`, 'has been changed'],
      [seal('abc', 2), 'later version'],
      [seal('0'), 'impossible battle'],
    ]) {
      await page.open(`${VERSUS}/${bad}`);
      expect(browser.tab.spoken).toMatch(`^That link cannot be opened\\. .*${reason}`);
      expect(page.text.split(reason).length).toBe(2);
    }
    expect(browser.storage.read('battleship.links')).toBe(stored);
  });

  it('opens from a wrapped mail that is pasted in Open puzzle', async () => {
    await page.open('/turn-red');
    await page.press('Open puzzle');
    const link = `https://example.org/#${addressOf(REPLY)}`.replace(/.{30}/g, '$&\r\n> ');
    await page.fill('textbox', 'Puzzle', `> Bob has answered.\n> ${link}\n> Good luck!`);
    await page.answer('Open');
    expect(page.names('heading')).toContain('Battle against Bob');
  });

  it('can be pasted from the list, and after a link that was cut short', async () => {
    for (const address of [LIST, addressOf(REPLY).slice(0, -1)]) {
      await page.open(address);
      await page.press('Open puzzle');
      await page.fill('textbox', 'Puzzle', `#${addressOf(REPLY)}`);
      await page.answer('Open');
      expect(page.names('heading')).toContain('Battle against Bob');
    }
  });

  it('is removed from the list after a question', async () => {
    await open(REPLY);
    await open(CARLS_REPLY);
    await page.open(LIST);
    await page.press('Remove: Battle against Bob');
    await page.answer('Keep it');
    await page.press('Remove: Battle against Carl');
    await page.answer('Remove');
    expect(page.focused).toBe('New challenge');
    await page.reload();
    expect(await listed()).toEqual(['Battle against Bob: Your move']);
  });

  it('is carried by a backup', async () => {
    await open(REPLY);
    await fire('F1');
    const backup = await page.export();
    browser.useCleanProfile();
    await page.open(VERSUS);
    await page.import(backup);
    await page.answer('Replace');
    await open(REPLY);
    expect(page.squaresOf('Enemy waters')).toContain('F1, hit');
  });

  it('builds on what another tab has stored', async () => {
    await open(REPLY);
    const mailbox = (await browser.openOtherTab()).injector.get(Mailbox);
    mailbox.keep(mailbox.sort(CARLS_REPLY));
    await fire('F1');
    expect(await listed()).toEqual([
      'Battle against Bob: Your move',
      'Battle against Carl: Your move',
    ]);
  });

  it('is sent, and another is begun from the list, by typed lines', async () => {
    await answer();
    page.square('A1').focus();
    await page.keys('g');
    for (const line of ['send reply', 'battles by link', 'new challenge', 'send challenge']) {
      await page.fill('textbox', 'Square or command', line);
      await page.press('Go');
    }
    expect([copy.calls.count(), sent().kind]).toEqual([2, 'challenge']);
  });

  it('is explained in Help, with what a friend could do', async () => {
    await page.open(LIST);
    await page.press('Help');
    expect(page.dialogText).toContain('could decode a link, or try again in another browser');
  });

  it('is told in the player’s language', async () => {
    await open(CHALLENGE);
    TestBed.inject(SettingsService).save({ language: 'de' });
    await browser.settle();
    expect(page.names('heading')).toContain('Einladung von Ann');
  });
});
