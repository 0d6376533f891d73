import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { Win } from './totals';
import { STATISTICS_WORDS } from './words';

/** A bar chart for the eye, and the same figures as a table for screen readers. */
@Component({
  selector: 'app-recent-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div aria-hidden="true">
      <div class="bars">
        @for (win of wins(); track $index) {
          <div>
            <span [textContent]="win.result + (win.helped ? '*' : '')"></span>
            <div
              class="bar"
              [class.helped]="win.helped"
              [style.height.px]="(48 * win.result) / highest()"
            ></div>
          </div>
        }
      </div>
      <p [textContent]="caption()"></p>
    </div>
    <div class="cdk-visually-hidden">
      <table>
        <caption [textContent]="words().tableCaption(name())"></caption>
        <tr>
          <th scope="col" [textContent]="words().table.win"></th>
          <th scope="col" [textContent]="unit()"></th>
          <th scope="col" [textContent]="words().table.help"></th>
        </tr>
        @for (win of wins(); track $index) {
          <tr>
            <th scope="row" [textContent]="$index + 1"></th>
            <td [textContent]="win.result"></td>
            <td [textContent]="win.helped ? words().table.helped : words().table.unhelped"></td>
          </tr>
        }
      </table>
    </div>
  `,
  styleUrl: './recent-results.scss',
})
export class RecentResults {
  protected readonly words = injectWords(STATISTICS_WORDS);
  readonly wins = input.required<readonly Win[]>();
  readonly unit = input.required<string>();
  readonly name = input.required<string>();

  protected readonly highest = computed(() =>
    Math.max(1, ...this.wins().map(({ result }) => result)),
  );
  protected readonly caption = computed(() =>
    this.words().chartCaption(
      this.unit(),
      this.wins().some(({ helped }) => helped),
    ),
  );
}
