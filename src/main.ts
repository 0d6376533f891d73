import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/app';
import { appConfig } from './app/app.config';
// Every game needs the panel. Bundled with the shell, it weighs less and counts in the budget.
import './app/play/panel/game-panel';
import { trustOwnScripts } from './app/shell/trusted-types';

trustOwnScripts();
bootstrapApplication(App, appConfig).catch((error: unknown) => console.error(error));
