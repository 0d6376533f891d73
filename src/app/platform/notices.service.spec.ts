import { TestBed } from '@angular/core/testing';
import { Announcer } from './announcer.service';
import { Notices } from './notices.service';

describe('a notice that is not yet spoken', () => {
  let notices: Notices;
  const heardAfter = (message: string) => {
    TestBed.inject(Announcer).say(message);
    jasmine.clock().tick(200);
    return document.querySelector('[aria-live=polite]')?.textContent;
  };

  beforeEach(() => {
    jasmine.clock().install();
    notices = TestBed.inject(Notices);
    notices.post({ topic: 'solver', text: () => 'No hints.' });
  });
  afterEach(() => jasmine.clock().uninstall());

  it('comes before the next message', () => {
    expect(heardAfter('A1, red.')).toBe('No hints. A1, red.');
  });

  it('gives way to the next message once it is no longer true', () => {
    notices.post({ topic: 'saving', text: () => 'Not saved.' });
    notices.dismiss('solver');
    expect(heardAfter('Hint: press A1.')).toBe('Not saved. Hint: press A1.');
  });

  it('gives way to a newer one on its topic', () => {
    notices.post({ topic: 'solver', text: () => 'Hints are slow.' });
    expect(heardAfter('A1, red.')).toBe('Hints are slow. A1, red.');
  });
});
