// Every lookup in the page is here, by role and name, so that a new layout changes only this file.
import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { App } from './app';
import { FakeBrowser } from './browser.testing';
import { placesIn } from './tab.testing';

const ROLES = {
  button: 'button',
  link: 'a[href]',
  textbox: 'input:not([type]), input[type=text], textarea',
  slider: 'input[type=range]',
  radio: 'input[type=radio]',
  checkbox: 'input[type=checkbox]',
  combobox: 'select',
  heading: 'h1, h2, h3, h4',
  listitem: 'li',
  option: '[role=option]',
  cell: 'td',
  grid: '[role=grid]',
  gridcell: '[role=gridcell]',
  dialog: '[role=dialog]',
};
type Role = keyof typeof ROLES;

/** How long a closed dialog stays, and keeps the next one waiting. */
const LINGER_MS = 300;

function rawText(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  return node.ariaHidden === 'true' ? '' : [...node.childNodes].map(rawText).join(' ');
}
const textOf = (...nodes: (Node | null)[]) =>
  nodes
    .map((node) => (node ? rawText(node) : ''))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
const referredText = (element: Element, attribute: string) =>
  textOf(
    ...(element.getAttribute(attribute)?.split(' ') ?? []).map((id) => document.getElementById(id)),
  );
const nameOf = (element: Element) =>
  referredText(element, 'aria-labelledby') ||
  element.ariaLabel ||
  textOf(...((element as HTMLInputElement).labels ?? [])) ||
  textOf(element);
const all = (role: Role, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLInputElement>(ROLES[role]),
];

/** Uses the whole app, with its real routes, as a player does. */
export class Page {
  constructor(private readonly browser: FakeBrowser) {}

  get address(): string {
    return TestBed.inject(Location).path();
  }

  get text(): string {
    return textOf(document.querySelector('main'));
  }

  /** With the header and its notices. */
  get wholeText(): string {
    return textOf(document.querySelector('app-root'));
  }

  /** "Moves: 1", "Par: 3" */
  get counters(): string[] {
    return [...(this.text.match(/(Moves|Par|Clicks): (\d+|…)/g) ?? [])];
  }

  get squares(): string[] {
    return this.cells.map((square) => textOf(square));
  }

  get focused(): string {
    return document.activeElement === document.body
      ? ''
      : nameOf(document.activeElement ?? document.body);
  }

  /** The names of all dialogs, with any that has been answered and not yet removed. */
  get dialogs(): string[] {
    return all('dialog').map(nameOf);
  }

  get dialogText(): string {
    return textOf(this.dialog);
  }

  get isInert(): boolean {
    return all('grid')[0].closest('[inert]') !== null;
  }

  /** Whether the open dialog has adopted the live region. */
  get speaksInDialog(): boolean {
    return (
      document.getElementById(this.dialog?.getAttribute('aria-owns') ?? '')?.ariaLive === 'polite'
    );
  }

  get liveText(): string {
    return textOf(...document.querySelectorAll('[aria-live], [role=alert], [role=status]'));
  }

  /** Those of the open dialog, if it has a board. */
  private get cells(): HTMLElement[] {
    const inDialog = this.dialog ? all('gridcell', this.dialog) : [];
    return inDialog.length > 0 ? inDialog : all('gridcell');
  }

  private get dialog(): Element | null {
    return document.querySelector('[aria-modal=true]');
  }

  places(state: RegExp): string {
    return placesIn(this.squares, state);
  }

  /** The squares of one grid, on a page with two. */
  squaresOf(name: string): string[] {
    const grids = all('grid').filter((grid) => nameOf(grid) === name);
    return grids.flatMap((grid) => all('gridcell', grid)).map((square) => textOf(square));
  }

  /** The names of all that has this role, in the open dialog if there is one. */
  names(role: Role): string[] {
    return all(role, this.dialog ?? document).map(nameOf);
  }

  /** Opens trays and sections until it is there. */
  async find(role: Role, name: string): Promise<HTMLInputElement> {
    const within = this.dialog ?? document;
    const look = () => all(role, within).find((element) => nameOf(element) === name);
    for (const closed of within.querySelectorAll<HTMLElement>('[aria-expanded=false]')) {
      if (look()) break;
      this.moveOn();
      closed.click();
      await this.browser.settle();
    }
    const found = look();
    if (!found) throw new Error(`No ${role} is named "${name}" among: ${this.names(role)}`);
    found.closest('details')?.setAttribute('open', '');
    return found;
  }

  async description(role: Role, name: string): Promise<string> {
    return referredText(await this.find(role, name), 'aria-describedby');
  }

  async open(address: string): Promise<void> {
    if (!TestBed.inject(Router).navigated) TestBed.createComponent(App, { inferTagName: true });
    await TestBed.inject(Router).navigateByUrl(address);
    await this.browser.settle();
  }

  async reload(address = this.address): Promise<void> {
    this.browser.reload();
    await this.open(address);
  }

  async press(name: string, role: Role = 'button'): Promise<void> {
    await this.click(await this.find(role, name));
  }

  /** Goes to "Free play" or "Daily", or to a game by its title. */
  async goTo(name: string): Promise<void> {
    const link = await this.find('link', name);
    // The address here is a mock, which the browser would not change.
    link.addEventListener('click', (event) => event.preventDefault(), { once: true });
    this.moveOn();
    link.click();
    await this.open(link.getAttribute('href')?.slice(1) ?? '');
  }

  /** Presses a dialog's button, and waits for that dialog to go. */
  async answer(name: string): Promise<void> {
    await this.press(name);
    await this.letDialogGo();
  }

  async letDialogGo(): Promise<void> {
    await this.browser.settle();
    await this.browser.wait(LINGER_MS);
  }

  async fill(role: 'textbox' | 'slider', name: string, value: string | number): Promise<void> {
    const field = await this.find(role, name);
    field.focus();
    field.value = `${value}`;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    await this.browser.settle();
  }

  async choose(name: string, option: string): Promise<void> {
    const select = (await this.find('combobox', name)) as Element as HTMLSelectElement;
    select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
    select.dispatchEvent(new Event('change', { bubbles: true }));
    await this.browser.settle();
  }

  square(place: string): HTMLElement {
    return this.cells[this.squares.findIndex((name) => name.startsWith(`${place},`))];
  }

  async play(...places: string[]): Promise<void> {
    for (const place of places) await this.click(this.square(place));
  }

  /** Sends keys, such as "h" or "Control+z", in one instant: nothing is drawn between them. */
  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) this.sendKey(key);
    await this.browser.settle();
  }

  sendKey(shortcut: string, target = document.activeElement): void {
    const [ctrlKey, shiftKey] = ['Control+', 'Shift+'].map((name) => shortcut.includes(name));
    const key = shortcut.split('+').at(-1);
    const init = { key, ctrlKey, shiftKey, bubbles: true, cancelable: true };
    target?.dispatchEvent(new KeyboardEvent('keydown', init));
  }

  /** All that a browser sends for a tap at a point of the window. */
  async tap(element: HTMLElement, { x, y } = { x: 0, y: 0 }): Promise<void> {
    const init = { clientX: x, clientY: y, detail: 1, bubbles: true, cancelable: true };
    element.dispatchEvent(new PointerEvent('pointerdown', { ...init, detail: 0 }));
    element.dispatchEvent(new PointerEvent('pointerup', { ...init, detail: 0 }));
    if (element.dispatchEvent(new MouseEvent('mousedown', init))) element.focus();
    element.dispatchEvent(new MouseEvent('click', init));
    await this.browser.settle();
  }

  /** A key goes down and up, and presses the button that has focus as a browser would. */
  async strike(key: string, more: KeyboardEventInit = {}): Promise<void> {
    const send = (type: string) =>
      document.activeElement?.dispatchEvent(
        new KeyboardEvent(type, { key, bubbles: true, cancelable: true, ...more }),
      );
    const click = () =>
      document.activeElement instanceof HTMLButtonElement && document.activeElement.click();
    if (send('keydown') && key === 'Enter') click();
    await this.browser.settle();
    if (send('keyup') && key === ' ') click();
    await this.browser.settle();
  }

  /** The page's heading, which is there before the rest is first drawn. */
  heading(): Element | null {
    return document.querySelector('h1');
  }

  async import(...content: BlobPart[]): Promise<void> {
    const file = new File(content, 'backup.json');
    const picker = document.querySelector('input[type=file]') as HTMLInputElement;
    const files = new DataTransfer();
    files.items.add(file);
    file.arrayBuffer = () => this.browser.track(File.prototype.arrayBuffer.call(file));
    picker.files = files.files;
    picker.dispatchEvent(new Event('change'));
    await this.browser.settle();
  }

  async export(): Promise<string> {
    const download = spyOn(URL, 'createObjectURL');
    spyOn(HTMLAnchorElement.prototype, 'click');
    await this.press('Export');
    return (download.calls.mostRecent().args[0] as Blob).text();
  }

  /** A player who tabs to a control is not repeating the last press. */
  private moveOn(): void {
    this.sendKey('Tab', document.body);
  }

  private async click(element: HTMLElement): Promise<void> {
    this.moveOn();
    element.focus();
    element.click();
    await this.browser.settle();
  }
}
