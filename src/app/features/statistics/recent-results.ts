import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Win } from './totals';
import { chartCaption } from './words';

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
        <caption [textContent]="'Recent wins, ' + name() + ', oldest first'"></caption>
        <tr>
          <th scope="col">Win</th>
          <th scope="col" [textContent]="unit()"></th>
          <th scope="col">Help</th>
        </tr>
        @for (win of wins(); track $index) {
          <tr>
            <th scope="row" [textContent]="$index + 1"></th>
            <td [textContent]="win.result"></td>
            <td [textContent]="win.helped ? 'Used' : 'None'"></td>
          </tr>
        }
      </table>
    </div>
  `,
  styleUrl: './recent-results.scss',
})
export class RecentResults {
  readonly wins = input.required<readonly Win[]>();
  readonly unit = input.required<string>();
  readonly name = input.required<string>();

  protected readonly highest = computed(() => Math.max(...this.wins().map(({ result }) => result)));
  protected readonly caption = computed(() =>
    chartCaption(
      this.unit(),
      this.wins().some(({ helped }) => helped),
    ),
  );
}
