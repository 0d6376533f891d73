import {
  computed,
  DestroyRef,
  effect,
  inject,
  Injectable,
  Injector,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRouteSnapshot } from '@angular/router';
import { Address } from '../../address/address';
import { destinationOf } from '../../address/destination';
import { CURRENT_GAME } from '../../contracts/game-definition';
import { PuzzleGame } from '../../engine/game';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { LanguageService } from '../../platform/language.service';
import { Notices } from '../../platform/notices.service';
import { Store } from '../../platform/storage/store.service';
import { RESULT_WORDS } from './result-words';
import { asRival, inWords, Rival, rivalIn, RIVALS_FORMAT } from './rival';

const MOST_KEPT = 20;
const TOPIC = 'to-beat';

/** Keeps the result that came with a shared link, shows it beside its puzzle, and compares a win with it. */
@Injectable({ providedIn: 'root' })
export class Rivals {
  private readonly language = inject(LanguageService).current;
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private readonly stored = inject(Store).open(RIVALS_FORMAT);
  private readonly kept = toSignal(this.stored.value$, { requireSync: true });
  private readonly followed = new WeakSet<Injector>();

  /** Takes the result out of an address, if it has one, and follows the page from then on. */
  arrive(page: Injector, route: ActivatedRouteSnapshot): void {
    if (page.get(DestroyRef).destroyed) return;
    if (!this.followed.has(page)) this.follow(page);
    this.followed.add(page);

    const { game } = page.get(CURRENT_GAME);
    const rival = rivalIn(route.queryParams, game.par === 'no-help' ? 0 : 1);
    const link = this.linkOf(game, route);
    if (rival === undefined || !link) return;
    if (!rival) {
      const text = RESULT_WORDS.phrase((words) => words.unreadable);
      return this.notices.post({ topic: 'bad-result', text });
    }
    this.notices.dismiss('bad-result');
    this.stored.update((kept) =>
      [...kept.filter((each) => each.link !== link), { ...rival, link }].slice(-MOST_KEPT),
    );
  }

  /** How a win on the puzzle with that link compares. Empty if no friend has sent a result for it. */
  compare(game: PuzzleGame, link: string, { result, helped }: Rival): string {
    const rival = this.rivalAt(link);
    if (!rival) return '';
    const { beaten, matched, behind, unaided } = RESULT_WORDS.in(this.language());
    const ahead = helped && !rival.helped ? unaided : result < rival.result ? beaten : matched;
    const tell = result > rival.result ? behind : ahead;
    return tell(inWords(game, rival, this.language()));
  }

  private rivalAt(link: string): Rival | undefined {
    return this.kept().find((each) => each.link === link);
  }

  /** The puzzle that an address leads to, which the player may yet decline. */
  private linkOf(game: PuzzleGame, { url, queryParams }: ActivatedRouteSnapshot): string | null {
    const path = url.flatMap((segment) => segment.path || []).join('/');
    const isDaily = path === `${game.key}/daily`;
    if (path !== game.key && !isDaily) return `#/${path}`;
    const destination = destinationOf(game, isDaily, queryParams, this.clock.today());
    if ('error' in destination) return null;
    const { value } = destination;
    if ('date' in value) return `#/${game.key}/daily?date=${value.date}`;
    return value.puzzle ? `#/${path}?${new URLSearchParams(game.link.write(value.puzzle))}` : null;
  }

  private follow(page: Injector): void {
    const [address, { game, service }] = [page.get(Address), page.get(CURRENT_GAME)];
    const { report } = page.get(service);
    const link = computed(() => (report().way ? address.link : ''));
    const open = computed(() => (report().verdict ? undefined : this.rivalAt(link())));
    const comparison = computed(() => {
      const { verdict } = report();
      if (!verdict || verdict.result === null) return '';
      // The win itself is told once its par is known, and comes first.
      const isTold = game.par === 'no-help' || verdict.scene.par !== null;
      return isTold ? this.compare(game, link(), asRival(verdict)) : '';
    });

    effect(
      (onCleanup) => {
        const rival = open();
        if (!rival) return;
        const text = RESULT_WORDS.phrase(({ toBeat, toMatch }, language) =>
          (rival.result > 0 ? toBeat : toMatch)(inWords(game, rival, language)),
        );
        untracked(() => this.notices.post({ topic: TOPIC, text }));
        onCleanup(() => this.notices.dismiss(TOPIC));
      },
      { injector: page },
    );
    effect(
      () => {
        const text = comparison();
        if (text) untracked(() => this.announcer.say(text, { important: true, show: false }));
      },
      { injector: page },
    );
  }
}
