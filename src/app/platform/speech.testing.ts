export interface FakeSpeech {
  /** All that was handed over to be spoken. */
  readonly said: { text: string; voice: string; rate: number; wasCut: boolean }[];
  /** Lets all that is queued come to its end. */
  finish(): void;
  setVoices(voices: Partial<SpeechSynthesisVoice>[]): void;
  restore(): void;
}

/** Stands in for `speechSynthesis`. It uses nothing outside itself, so a journey can inject it. */
export function installFakeSpeech(): FakeSpeech {
  const said: FakeSpeech['said'] = [];
  const queue: { utterance: EventTarget; record: FakeSpeech['said'][number] }[] = [];
  let voices: Partial<SpeechSynthesisVoice>[] = [
    { name: 'Cloud', lang: 'en-US', localService: false, default: true },
    { name: 'Amélie', lang: 'fr-CA', localService: true },
    { name: 'Alex', lang: 'en-US', localService: true },
    { name: 'Daniel', lang: 'en_GB', localService: true },
  ];
  const empty = (wasCut: boolean) => {
    for (const { utterance, record } of queue.splice(0)) {
      record.wasCut = wasCut;
      utterance.dispatchEvent(new Event(wasCut ? 'error' : 'end'));
    }
  };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: () => empty(true),
    speak(utterance: SpeechSynthesisUtterance) {
      const { text, voice, rate } = utterance;
      const record = { text, voice: voice?.name ?? '', rate, wasCut: false };
      said.push(record);
      queue.push({ utterance, record });
    },
  });
  Object.defineProperty(synthesis, 'speaking', { get: () => queue.length > 0 });
  const fakes = {
    speechSynthesis: synthesis,
    SpeechSynthesisUtterance: function (text: string) {
      return Object.assign(new EventTarget(), { text });
    },
  };
  const originals = Object.getOwnPropertyDescriptors(window);
  for (const [name, value] of Object.entries(fakes))
    Object.defineProperty(window, name, { value, configurable: true });

  return {
    said,
    finish: () => empty(false),
    setVoices(next) {
      voices = next;
      synthesis.dispatchEvent(new Event('voiceschanged'));
    },
    restore() {
      // An app that is still listening must not hand these voices to the real engine.
      voices = [];
      synthesis.dispatchEvent(new Event('voiceschanged'));
      for (const name of Object.keys(fakes)) Object.defineProperty(window, name, originals[name]);
    },
  };
}
