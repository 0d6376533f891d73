import type { Page } from '@playwright/test';

// The baseline's own turn of a tile. It does not follow the app's, so that it stays as it is.
const TURN = [0, 0.45, 0].map((share) => ({
  borderWidth: `calc(var(--square) * 0) calc(var(--square) * ${share})`,
  borderColor: 'transparent',
  backgroundClip: 'padding-box',
  backgroundSize: '100% 100%',
}));
const TIMING = { duration: 160, easing: 'steps(6)' };
const START_AFTER_MS = 16;
const LARGEST_BOARD = 16 * 16;

/**
 * The baseline: the app's own markup and styles, frozen, with the least script that plays it. It
 * turns squares over, moves focus, and updates the counter, the message and the live region.
 */
export async function plainCopyOf(app: Page): Promise<string> {
  const css = await app.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join('\n'),
  );
  const body = await app.locator('app-root').evaluate((root) => root.outerHTML);
  return `<!doctype html><html lang="en"><style>${css}</style>${body}
    <div id="live" class="cdk-visually-hidden live-region" aria-live="polite"></div>
    <script>${SCRIPT}</script></html>`;
}

const SCRIPT = `
  const cells = [...document.querySelectorAll('[role=gridcell]')];
  const side = Math.sqrt(cells.length);
  const isBlue = cells.map((cell) => cell.textContent.includes('blue'));
  const places = cells.map((cell) => cell.textContent.split(',')[0]);
  const styles = [false, true].map((blue) => cells[isBlue.indexOf(blue)].style.cssText);
  const [counter, message, live] = ['.counters b', '#message', '#live'].map((name) => document.querySelector(name));
  let cursor = 0, moves = 0, timer;

  function flip(square) {
    if (cells.length <= ${LARGEST_BOARD})
      setTimeout(() => cells[square].animate(${JSON.stringify(TURN)}, ${JSON.stringify(TIMING)}), ${START_AFTER_MS});
    isBlue[square] = !isBlue[square];
    cells[square].style.cssText = styles[Number(isBlue[square])];
    cells[square].firstElementChild.firstChild.data = places[square] + (isBlue[square] ? ', blue' : ', red');
  }

  document.querySelector('[role=grid]').addEventListener('keydown', (event) => {
    event.preventDefault();
    const column = cursor % side;
    if (event.key === 'Enter') {
      const reach = [cursor, cursor - side, cursor + side, column > 0 ? cursor - 1 : -1, column < side - 1 ? cursor + 1 : -1];
      reach.filter((square) => cells[square]).forEach(flip);
      counter.textContent = ++moves;
      message.textContent = cells[cursor].textContent + '. ' + isBlue.filter(Boolean).length + ' blue left.';
      clearTimeout(timer);
      timer = setTimeout(() => (live.textContent = message.textContent), 100);
    } else {
      cells[cursor].tabIndex = -1;
      cursor += { ArrowRight: 1, ArrowLeft: -1, ArrowDown: side, ArrowUp: -side }[event.key];
      cells[cursor].tabIndex = 0;
      cells[cursor].focus();
    }
  });
`;
