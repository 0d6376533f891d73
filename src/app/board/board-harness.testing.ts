import {
  ComponentHarness,
  ModifierKeys,
  parallel,
  TestElement,
  TestKey,
} from '@angular/cdk/testing';

const nameOf = async (square: TestElement) => (await square.text()).trim();

/** Lets a test speak of squares by their names, as a player does. */
export class BoardHarness extends ComponentHarness {
  static hostSelector = 'app-board-grid';

  private readonly squares = this.locatorForAll('[role=grid] > [role=row] > [role=gridcell]');
  private readonly tabStop = this.locatorForAll('[tabindex="0"]');
  private readonly focused = this.locatorFor('[role=gridcell]:focus');

  async names(): Promise<string[]> {
    const squares = await this.squares();
    return parallel(() => squares.map(nameOf));
  }

  async tabStops(): Promise<string[]> {
    const squares = await this.tabStop();
    return parallel(() => squares.map(nameOf));
  }

  async focusedName(): Promise<string> {
    return nameOf(await this.focused());
  }

  async square(place: string): Promise<TestElement> {
    const names = await this.names();
    return (await this.squares())[names.findIndex((name) => name.startsWith(`${place},`))];
  }

  async press(key: TestKey | string, modifiers: ModifierKeys = {}): Promise<void> {
    await (await this.focused()).sendKeys(modifiers, key);
  }
}
