import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Win } from './totals';

/** A bar chart for the eye, and the same figures as a table for screen readers. */
@Component({
  selector: 'app-recent-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div aria-hidden="true">
      <div class="bars">
        @for (win of wins(); track $index) {
          <div>
            {{ win.result }}{{ win.helped ? '*' : '' }}
            <div
              class="bar"
              [class.helped]="win.helped"
              [style.height.px]="(40 * win.result) / highest()"
            ></div>
          </div>
        }
      </div>
      <p>{{ unit() }} in recent wins{{ anyHelped() ? ' (* with help)' : '' }}</p>
    </div>
    <div class="cdk-visually-hidden">
      <table>
        <caption>
          Recent wins,
          {{
            name()
          }}, oldest first
        </caption>
        <tr>
          <th scope="col">Win</th>
          <th scope="col">{{ unit() }}</th>
          <th scope="col">Help</th>
        </tr>
        @for (win of wins(); track $index) {
          <tr>
            <th scope="row">{{ $index + 1 }}</th>
            <td>{{ win.result }}</td>
            <td>{{ win.helped ? 'Used' : 'None' }}</td>
          </tr>
        }
      </table>
    </div>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      margin-top: 8px;
      font-size: 0.75rem;
    }

    .bars {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 4px;
      text-align: center;
    }

    .bar {
      min-width: 18px;
      border: 1px solid var(--mat-sys-primary);
      border-radius: 3px 3px 0 0;
      background: var(--mat-sys-primary);
    }

    .helped {
      background: none;
    }

    p {
      margin: 2px 0 0;
    }
  `,
})
export class RecentResults {
  readonly wins = input.required<readonly Win[]>();
  readonly unit = input.required<string>();
  readonly name = input.required<string>();

  protected readonly highest = computed(() => Math.max(...this.wins().map(({ result }) => result)));
  protected readonly anyHelped = computed(() => this.wins().some(({ helped }) => helped));
}
