import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';

/** The table's layout for two boards. Whatever stands beside two brings it, so other games never load it. */
@Component({
  selector: 'app-two-boards',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  host: { hidden: '' },
  template: '',
  styleUrl: './two-boards.scss',
})
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its styles are all there is to it
export class TwoBoards {}
