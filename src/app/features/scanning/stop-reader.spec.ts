import { ENGLISH } from '../../core/language';
import { nameOf } from '../../platform/accessible-name';
import { Stop } from './stop';
import { StopReader } from './stop-reader';
import { SCANNING_WORDS } from './words';

const outline = (stops: readonly Stop[]): string =>
  stops
    .map(
      ({ name, anchor, inside }) =>
        (name?.(SCANNING_WORDS.in(ENGLISH)) ?? nameOf(anchor)) +
        (inside ? ` (${outline(inside)})` : ''),
    )
    .join(', ');

describe('reading the stops of any markup', () => {
  const host = document.createElement('div');
  beforeEach(() => document.body.append(host));
  afterEach(() => host.remove());

  function read(markup: string): Stop[] {
    host.innerHTML = markup;
    return new StopReader([...host.querySelectorAll('aside')]).read(host);
  }

  it('groups native radio buttons under their legend', () => {
    const stops = read(`
      <fieldset><legend>Opponent</legend>
        <label><input type="radio" name="level">Easy</label>
        <label><input type="radio" name="level">Hard</label>
      </fieldset>
      <label><input type="checkbox">Salvo</label>`);
    expect(outline(stops)).toBe('Opponent (Easy, Hard, Back), Salvo');
  });

  it('skips all that cannot be used', () => {
    const stops = read(`
      <div role="grid" aria-readonly="true"><div role="row"><div role="gridcell">A1</div></div></div>
      <div inert><button>Inert</button></div>
      <div style="display: none"><button>Gone</button></div>
      <div style="visibility: hidden"><button>Unseen</button></div>
      <div style="opacity: 0"><button>Faded</button></div>
      <fieldset disabled><button>Disabled</button></fieldset>
      <details><summary>Closed</summary><button>Folded</button></details>
      <div style="position: relative">
        <button>Covered</button>
        <aside style="position: absolute; inset: 0"><button>On top</button></aside>
      </div>
      <input aria-label="Typed">`);
    expect(outline(stops)).toBe('Closed, On top');
  });

  it('steps a list around its ends', () => {
    const [list] = read('<select aria-label="Voice"><option>A<option>B<option>C</select>');
    expect(outline([list])).toBe('Voice (Next, Previous, Back)');
    list.inside?.[1].act?.();
    expect(host.querySelector('select')?.value).toBe('C');
  });
});
