/** A message that another follows this soon would be stale before it was spoken. */
const SETTLE_MS = 100;

/**
 * The page's one polite live region. The CDK's `LiveAnnouncer` works the same way, but it can drop
 * any message, a win too.
 */
export class LiveRegion {
  /** No message is written before then, by `performance.now`, since a sound would cover it. */
  heldUntil = 0;

  private readonly element = document.createElement('div');
  private readonly important = new Set<string>();
  private timer?: ReturnType<typeof setTimeout>;
  private padded = false;
  private owner: Element | null = null;

  constructor() {
    this.element.id = 'announcements';
    this.element.className = 'cdk-visually-hidden live-region';
    this.element.setAttribute('aria-live', 'polite');
    this.element.setAttribute('aria-atomic', 'true');

    document.body.append(this.element);
  }

  get text(): string {
    return this.element.textContent.trim();
  }

  /** Takes the place of a message that is still waiting, unless that one is important. */
  announce(text: string, isImportant = false): void {
    if (isImportant) this.important.add(text);
    clearTimeout(this.timer);
    const attempt = () => {
      if (performance.now() < this.heldUntil) this.timer = setTimeout(attempt, SETTLE_MS / 2);
      else this.write([...this.important.add(text)].join(' '));
    };
    this.timer = setTimeout(attempt, SETTLE_MS);
  }

  /** If that message is still waiting, the next takes its place after all. */
  withdraw(text: string): void {
    this.important.delete(text);
  }

  /** VoiceOver ignores a live region that is outside a modal dialog, so the dialog adopts it. */
  moveInto(dialog: Element | null): void {
    // Orca would take the old text for news.
    this.element.textContent = '';
    this.owner?.removeAttribute('aria-owns');
    dialog?.setAttribute('aria-owns', this.element.id);
    this.owner = dialog;
  }

  clear(): void {
    clearTimeout(this.timer);
    this.important.clear();
    this.element.textContent = '';
  }

  remove(): void {
    clearTimeout(this.timer);
    this.element.remove();
  }

  private write(text: string): void {
    this.important.clear();
    // Orca stays silent when a live region gets the same text twice, even if cleared in between.
    this.element.textContent = this.padded ? `${text}\u00a0` : text;
    this.padded = !this.padded;
  }
}
