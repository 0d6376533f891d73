import { TestBed } from '@angular/core/testing';
import { range } from '../board/geometry';
import { Announcer } from './announcer.service';

describe('the announcer', () => {
  let announcer: Announcer;
  const heard = () => {
    jasmine.clock().tick(200);
    return document.querySelector('[aria-live=polite]')?.textContent;
  };

  beforeEach(() => {
    jasmine.clock().install();
    announcer = TestBed.inject(Announcer);
  });
  afterEach(() => jasmine.clock().uninstall());

  it('speaks only the latest message of a burst', () => {
    for (const text of ['One.', 'Two.', 'Three.']) announcer.say(text);
    expect(heard()).toBe('Three.');
  });

  it('never drops an important message, and speaks it once', () => {
    announcer.say('You won.', { important: true });
    announcer.say('Left edge.');
    expect(heard()).toBe('You won. Left edge.');
    announcer.say('Top edge.');
    expect(heard()?.trim()).toBe('Top edge.');
  });

  it('changes the live region when the same thing is said twice', () => {
    announcer.say('Again.');
    expect(heard()).toBe('Again.');
    announcer.repeat('Nothing yet.');
    expect(heard()).toBe('Again.\u00a0');
  });

  it('keeps the last 50 messages', () => {
    for (const number of range(60)) announcer.say(`${number}`);
    expect(announcer.log().map(({ text }) => Number(text))).toEqual(
      range(50).map((index) => 59 - index),
    );
  });
});
