import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/app';
import { appConfig } from './app/app.config';
// Every game needs these. Bundled with the shell, they save a round trip and count in the budget.
import './app/play/dealer';
import './app/play/panel/follow-links';
import './app/play/panel/game-panel';
import './app/play/random';
import './app/play/saved-state';
import './app/play/solver-worker';
import './app/statistics/statistics.service';
import { trustOwnScripts } from './app/shell/trusted-types';

trustOwnScripts();
bootstrapApplication(App, appConfig).catch((error: unknown) => console.error(error));
