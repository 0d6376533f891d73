import { provideLocationMocks } from '@angular/common/testing';
import {
  ApplicationRef,
  inject,
  Injector,
  provideEnvironmentInitializer,
  Provider,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import { createApplication } from '@angular/platform-browser';
import { provideRouter, UrlSerializer } from '@angular/router';
import { firstValueFrom } from 'rxjs';
import { LenientUrls } from '../address/lenient-urls';
import { DATABASE_NAME, PlayDatabase } from '../engine/play-log/play-database.service';
import { START_WORKER } from '../engine/solver-worker';
import { GAMES } from '../games/games';
import { FakeWorkers } from '../games/workers.testing';
import { LANGUAGES } from '../languages/languages';
import { Clock } from '../platform/clock.service';
import { FakeClock } from '../platform/clock.testing';
import { BackButton } from '../platform/dialogs/back-button.service';
import { FakeBackButton } from '../platform/dialogs/back-button.testing';
import { FocusLanding } from '../platform/focus-landing.service';
import { LANGUAGE_LIST } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { BrowserStorage } from '../platform/storage/browser-storage.service';
import { FakeStorage } from '../platform/storage/browser-storage.testing';
import { GAME_LIST } from '../contracts/game-definition';
import { routes } from './app.routes';
import { followLanguage } from './follow-language';
import { Tab } from './tab.testing';

/** Unlike a nested timer, a message is not held back for 4 ms. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** What the app runs in. Make one in a `describe`: each spec then starts with a clean profile. */
export class FakeBrowser {
  clock = new FakeClock();
  storage = new FakeStorage();
  workers = new FakeWorkers();
  backButton = new FakeBackButton();
  /** The database is the real IndexedDB, and fails once this many transactions have run. */
  transactionsLeft = Infinity;
  /** While it is set, `settle` does not wait for downloads or the database, which may never answer. */
  isStalled = false;
  databaseName = '';
  /** The tab that TestBed runs. */
  tab!: Tab;

  private readonly work = new Set<Promise<unknown>>();
  private readonly otherTabs: ApplicationRef[] = [];

  constructor() {
    beforeEach(() => {
      this.clock = new FakeClock();
      this.workers = new FakeWorkers();
      this.isStalled = false;
      this.useCleanProfile();
    });
    afterEach(async () => {
      await this.settle();
      for (const app of this.otherTabs.splice(0)) if (!app.destroyed) app.destroy();
      indexedDB.deleteDatabase(this.databaseName);
    });
  }

  useCleanProfile(): void {
    if (this.databaseName) indexedDB.deleteDatabase(this.databaseName);
    this.storage = new FakeStorage();
    this.databaseName = `gridplay-spec-${crypto.randomUUID()}`;
    this.transactionsLeft = Infinity;
    this.reload();
  }

  /** Starts the app afresh on what is stored. */
  reload(): void {
    TestBed.resetTestingModule();
    this.clock = this.clock.copy();
    this.backButton = new FakeBackButton();
    TestBed.configureTestingModule({
      providers: [this.providers(), provideRouter(routes), provideLocationMocks()],
    });
    this.tab = new Tab(TestBed.inject(Injector), () => this.settle());
  }

  async openOtherTab(...overrides: Provider[]): Promise<Tab> {
    const app = await createApplication({ providers: [this.providers(), overrides] });
    this.otherTabs.push(app);
    return new Tab(app.injector, () => this.settle());
  }

  /** Waits until only the player, the clock or a held worker could make anything happen. */
  async settle(): Promise<void> {
    const app = TestBed.inject(ApplicationRef);
    do {
      await Promise.allSettled([...this.work, app.whenStable()]);
      await nextTask();
    } while (this.work.size > 0 || !(await firstValueFrom(app.isStable)));
  }

  async wait(milliseconds: number): Promise<void> {
    this.clock.advance(milliseconds);
    await this.settle();
  }

  /** Makes `settle` wait for it. */
  track<T>(promise: Promise<T>): Promise<T> {
    if (!this.isStalled) this.work.add(promise);
    return promise.finally(() => this.work.delete(promise));
  }

  private providers() {
    const track = <T>(promise: Promise<T>) => this.track(promise);
    const mayTransact = () => this.transactionsLeft-- > 0;

    class TrackedLoader extends Loader {
      override fetch = <T>(importCode: () => Promise<T>, route?: string) =>
        track(super.fetch(importCode, route));
    }
    class TrackedDatabase extends PlayDatabase {
      override transact: PlayDatabase['transact'] = (...work) =>
        mayTransact()
          ? track(super.transact(...work))
          : Promise.reject(new Error('It is blocked.'));
    }
    return [
      { provide: UrlSerializer, useClass: LenientUrls },
      { provide: Clock, useValue: this.clock },
      { provide: BrowserStorage, useValue: this.storage },
      { provide: BackButton, useValue: this.backButton },
      { provide: START_WORKER, useValue: this.workers.start },
      { provide: DATABASE_NAME, useValue: this.databaseName },
      { provide: Loader, useFactory: () => new TrackedLoader() },
      { provide: PlayDatabase, useFactory: () => new TrackedDatabase() },
      { provide: GAME_LIST, useValue: GAMES },
      { provide: LANGUAGE_LIST, useValue: LANGUAGES },
      provideEnvironmentInitializer(() => void track(followLanguage())),
      // The page loads it when it likes, which would make a spec's course a matter of luck.
      provideEnvironmentInitializer(() => inject(FocusLanding)),
      { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
    ];
  }
}
