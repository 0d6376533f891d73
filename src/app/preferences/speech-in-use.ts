import { Values } from './option-set';
import { Preferences } from './preferences';

/** What Speak aloud needs while it is on. The device may have no voice for another language. */
export const speechInUse = ({ speakAloud, voice, speechRate, language }: Preferences): Values =>
  speakAloud ? { speakAloud, voice, speechRate, language } : {};
