import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/shell/app';
import { appConfig } from './app/shell/app.config';
import { trustOwnScripts } from './app/shell/trusted-types';

trustOwnScripts();
bootstrapApplication(App, appConfig).catch((error: unknown) => console.error(error));
