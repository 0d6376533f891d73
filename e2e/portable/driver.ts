export type Key = 'Tab' | 'Enter' | 'Space' | 'PageDown' | 'ArrowRight';

/** All that the portable journeys need from a browser. */
export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page, where it can see nothing but its argument. */
  evaluate<A, R>(run: (argument: A) => R, argument?: A): Promise<R>;
  click(x: number, y: number): Promise<void>;
  press(key: Key): Promise<void>;
  type(text: string): Promise<void>;
  /** Makes the page this wide, in CSS pixels. */
  resize(width: number): Promise<void>;
}
