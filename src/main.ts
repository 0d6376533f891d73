import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/shell/app';
import { appConfig } from './app/shell/app.config';
import { hasDoubledSlash, leaveDoubledSlash } from './app/shell/doubled-slash';
import { trustOwnScripts } from './app/shell/trusted-types';

trustOwnScripts();
const started = hasDoubledSlash() ? leaveDoubledSlash() : bootstrapApplication(App, appConfig);
started.catch((error: unknown) => console.error(error));
