import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';

/** Draws nothing. It carries Material's theme, which the first download can do without. */
@Component({
  selector: 'app-dialog-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  template: '',
  styleUrl: './dialog-styles.scss',
})
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its styles are all there is to it
export class DialogStyles {}
