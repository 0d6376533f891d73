import { inject } from '@angular/core';
import { SwUpdate } from '@angular/service-worker';
import { filter, merge } from 'rxjs';
import { Notices } from '../platform/notices.service';
import * as words from './words';

/** A new release is offered, never forced. The saved game carries over. */
export function offerNewReleases(): void {
  const notices = inject(Notices);
  const { versionUpdates, unrecoverable } = inject(SwUpdate);
  const ready = versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY'));
  merge(ready, unrecoverable).subscribe(() =>
    notices.post({
      topic: 'release',
      text: words.NEW_RELEASE,
      action: { label: words.RELOAD, run: () => location.reload() },
    }),
  );
}
