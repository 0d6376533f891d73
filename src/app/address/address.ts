import { Location } from '@angular/common';
import {
  afterNextRender,
  computed,
  inject,
  Injectable,
  Injector,
  OnDestroy,
  signal,
  Type,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, ActivatedRouteSnapshot, Router } from '@angular/router';
import { BehaviorSubject, distinctUntilChanged, map, merge, switchMap } from 'rxjs';
import { Phrase } from '../core/language';
import { sentences } from '../core/words';
import { destinationOf } from './destination';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { focusMain } from '../platform/main-focus';
import { Notices } from '../platform/notices.service';
import { CURRENT_GAME } from '../contracts/game-definition';
import { GameService } from '../contracts/game-service';
import { Station, Way } from '../contracts/way';
import { ADDRESS_WORDS } from './words';

interface Visited {
  readonly path: string;
  readonly station: () => Station;
}

/** Keeps the game on the table and the page's address in step. */
@Injectable()
export class Address implements OnDestroy {
  private readonly words = injectWords(ADDRESS_WORDS);
  private readonly injector = inject(Injector);
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(DialogService);
  private readonly clock = inject(Clock);
  private readonly definition = inject(CURRENT_GAME);
  private readonly game = this.definition.game;
  private readonly home = inject(this.definition.service);
  private readonly puzzles = this.home.puzzles;
  private readonly shownDate = signal<string | undefined>(undefined);
  private readonly visited = signal<Visited | null>(null);

  /** Review stands in here for a finished game, and puts it back before the address changes. */
  readonly service$ = new BehaviorSubject<GameService>(this.home);
  /** The game on the table. Where there is none, the page's own stands in, off screen. */
  readonly service = toSignal(this.service$, { requireSync: true });
  readonly report = computed(() => this.service().report());
  readonly canReview = computed(() => {
    const { verdict, way } = this.report();
    return !!verdict && way !== 'lesson' && !!this.service().reviewable;
  });
  readonly board$ = this.service$.pipe(switchMap(({ board$ }) => board$));
  /** The date of the daily puzzle on screen, if that is what is there. */
  readonly date = this.shownDate.asReadonly();
  /** Where the player is in one of the game's own ways to play, if in one. */
  readonly station = computed(() => {
    const visited = this.visited();
    return visited && { ...visited.station(), path: visited.path };
  });

  readonly way = computed(() =>
    this.definition.ways?.find(({ path }) => this.visited()?.path.startsWith(path)),
  );

  constructor() {
    merge(this.route.url, this.route.queryParams)
      .pipe(
        map(() => this.route.snapshot),
        distinctUntilChanged(),
        takeUntilDestroyed(),
      )
      .subscribe((snapshot) => this.arrive(snapshot));

    // A player of version 1 comes back to the game that they left, in its new place.
    this.puzzles.moved$.pipe(takeUntilDestroyed()).subscribe((date) => {
      if (this.date() || this.station() || this.route.snapshot.queryParamMap.keys.length > 0)
        return;
      this.enter(date);
      void this.go(date, { replaceUrl: true });
    });
  }

  /** The address of the starting puzzle, for a friend. */
  get link(): string {
    const { game } = this;
    const [date, station] = [this.date(), this.station()];
    if (station) return `#/${game.key}/${station.shared ?? station.path}`;
    const query = new URLSearchParams(date ? { date } : this.puzzles.link);
    return `#/${game.key}${date ? '/daily' : ''}?${query}`;
  }

  /** Goes to the daily puzzle of a date or, with none, to free play. */
  async go(date?: string, { replaceUrl = false } = {}): Promise<void> {
    const from = this.location.path();
    await this.dialogs.settled;
    if (this.location.path() !== from) return;
    const isToday = date === this.clock.today();
    await this.router.navigate(['/', this.game.key, ...(date ? ['daily'] : [])], {
      queryParams: isToday ? {} : { date },
      replaceUrl,
    });
    // After midnight, today's puzzle has the address that yesterday's had.
    if (isToday && this.date() && this.date() !== date) this.enter(date);
  }

  /** Goes to a place within the game, such as "levels/classic/12". */
  async follow(path: string, { replaceUrl = false } = {}): Promise<void> {
    await this.dialogs.settled;
    await this.router.navigateByUrl(`/${this.game.key}/${path}`, { replaceUrl });
  }

  /** Takes focus there too. Were it to go first, a screen reader would read the old board. */
  async leaveFor(path: string): Promise<void> {
    await this.follow(path);
    afterNextRender(focusMain, { injector: this.injector });
  }

  ngOnDestroy(): void {
    this.service().leave();
    this.notices.dismiss('link');
  }

  private async arrive({ url, queryParams: link, data }: ActivatedRouteSnapshot): Promise<void> {
    const segments = url.slice(1).flatMap(({ path }) => path || []);
    if (segments.length > 0 && segments.join() !== 'daily')
      return this.visit(segments, data['way']);
    const today = this.clock.today();
    const isDaily = segments.length > 0;
    const destination = destinationOf(this.game, isDaily, link, today);
    if ('error' in destination) {
      this.enter(isDaily ? today : undefined);
      this.refuse(destination.error);
      return this.go(this.date(), { replaceUrl: true });
    }

    const { value } = destination;
    if ('date' in value) {
      this.enter(value.date);
      if (Object.keys(link).length === 0) return;
      this.notices.dismiss('link');
      return this.go(value.date, { replaceUrl: true });
    }
    this.enter(undefined);
    if (!value.puzzle) return;
    // The link stays in the address until it is answered, so that a reload asks again.
    const path = this.location.path();
    const refusal = await this.puzzles.open(this.game.link.write(value.puzzle));
    if (this.location.path() !== path) return;
    if (refusal) this.refuse(refusal);
    await this.go(undefined, { replaceUrl: true });
  }

  private async visit([name, ...rest]: readonly string[], way?: Type<Way>): Promise<void> {
    const found = way && this.injector.get(way).enter(rest);
    if (!found) {
      this.refuse(ADDRESS_WORDS.phrase((words) => words.nothingThere));
      return way
        ? this.follow(name, { replaceUrl: true })
        : this.go(undefined, { replaceUrl: true });
    }
    const station = found();
    this.seat(station.game && this.injector.get(station.game.service));
    this.shownDate.set(undefined);
    this.visited.set({ station: found, path: [name, ...rest].join('/') });
    const status = station.game ? this.report().status() : '';
    const heading = !status.startsWith(station.heading) && `${station.heading}.`;
    const { text, cue = '' } = station;
    // The rest is on the page already.
    this.announcer.say(sentences(heading, text, status, cue), { brief: cue });
  }

  private seat(service: GameService | undefined): void {
    if (service === this.service()) return;
    this.service().leave();
    this.service$.next(service ?? this.home);
  }

  private refuse(reason: Phrase): void {
    const text = ADDRESS_WORDS.phrase(({ badLink }, language) =>
      sentences(badLink, reason(language)),
    );
    this.notices.post({ topic: 'link', text });
  }

  private enter(date: string | undefined): void {
    this.puzzles.enter(date);
    this.seat(this.home);
    if (date === this.date() && !this.station()) return;
    this.visited.set(null);
    this.shownDate.set(date);
    const { dailyOf, notForStreak, freePlay } = this.words();
    const warning = date && !this.report().countsForStreak && notForStreak;
    const place = sentences(date ? dailyOf(date) : `${freePlay}.`, warning);
    this.announcer.say(sentences(place, this.report().status()), { brief: warning ? place : '' });
  }
}
