import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { filter } from 'rxjs';
import { Notices } from '../platform/notices.service';
import { Result } from '../core/result';
import { Link } from '../engine/game';
import { badLink } from './words';

/** Opens the puzzle in a game page's address, now and whenever the address changes. */
export function followLinks<Puzzle>(
  parameters: readonly string[],
  read: (link: Link) => Result<Puzzle>,
  open: (puzzle: Puzzle) => Promise<unknown>,
): void {
  const route = inject(ActivatedRoute);
  const router = inject(Router);
  const notices = inject(Notices);

  route.queryParamMap
    .pipe(
      filter((query) => parameters.some((name) => query.has(name))),
      takeUntilDestroyed(),
    )
    .subscribe(async (query) => {
      const puzzle = read(
        Object.fromEntries(query.keys.map((name) => [name, query.getAll(name).join(',')])),
      );
      // With the puzzle gone from the address, a reload resumes whatever is being played by then.
      await router.navigate([], { relativeTo: route, replaceUrl: true });
      if ('error' in puzzle) return notices.post({ topic: 'link', text: badLink(puzzle.error) });
      await open(puzzle.value);
    });
}
