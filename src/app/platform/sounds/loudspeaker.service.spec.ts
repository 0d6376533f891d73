import { TestBed } from '@angular/core/testing';
import { Announcer } from '../announcer.service';
import { AUDIO_OUTPUT, Loudspeaker } from './loudspeaker.service';

describe('a sound and speech', () => {
  const RATE = 8000;
  let audio;
  let now;

  beforeEach(() => {
    audio = new OfflineAudioContext(1, RATE, RATE);
    TestBed.overrideProvider(AUDIO_OUTPUT, { useValue: () => audio.destination });
    jasmine.clock().install();
    now = 0;
    spyOn(performance, 'now').and.callFake(() => now);
  });
  afterEach(() => jasmine.clock().uninstall());

  const play = (sound) => TestBed.inject(Loudspeaker).play({ sound }, 100);

  /** In milliseconds. */
  function whenSpoken() {
    TestBed.inject(Announcer).say('News.');
    for (; now < 2000 && !document.getElementById('announcements')?.textContent; now++)
      jasmine.clock().tick(1);
    return now;
  }

  async function whenSilent() {
    const samples = (await audio.startRendering()).getChannelData(0);
    return (samples.findLastIndex((each) => Math.abs(each) > 0.001) * 1000) / RATE;
  }

  it('take turns: the shot, the enemy’s answer, and then the message', async () => {
    play('splash');
    play('incomingHit');
    const [spoken, silent] = [whenSpoken(), await whenSilent()];
    expect(silent).toBeGreaterThan(600);
    expect(spoken).toBeGreaterThanOrEqual(silent);
    expect(spoken).toBeLessThan(silent + 60);
  });

  it('let a new move cut off the sound of the last', async () => {
    play('win');
    play('toward');
    expect(await whenSilent()).toBeLessThan(110);
  });

  it('let any key cut a sound off, so that its answer does not wait', async () => {
    play('win');
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 's' }));
    expect(whenSpoken()).toBe(100);
    expect(await whenSilent()).toBeLessThan(1);
  });
});
