import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/shell/app';
import { appConfig } from './app/shell/app.config';
// Every game needs these. Bundled with the shell, they save a round trip and count in the budget.
import './app/engine/dealer';
import './app/table/address';
import './app/table/game-table';
import './app/core/random';
import './app/engine/slots';
import './app/engine/solver-worker';
import './app/engine/play-log/play-log.service';
import { trustOwnScripts } from './app/shell/trusted-types';

trustOwnScripts();
bootstrapApplication(App, appConfig).catch((error: unknown) => console.error(error));
