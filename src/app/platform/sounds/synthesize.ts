import { seededRandom } from '../../core/random';
import { Note } from './note';

/** A note that started at its full level would click. */
const ATTACK_SECONDS = 0.004;
/** A note has died away at this share of its level. */
const FADED = 0.02;

function sourceOf(audio: BaseAudioContext, { wave, length }: Note) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(audio, { type: wave });
    return { source, output: source, pitch: source.frequency };
  }
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const random = seededRandom(1);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => random(2001) / 1000 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: 'bandpass', Q: 0.7 });
  return { source, output: source.connect(band), pitch: band.frequency };
}

/** Plays notes into a node, from a time on its context's clock. */
export function synthesize(notes: readonly Note[], into: AudioNode, from: number): void {
  const audio = into.context;
  for (const note of notes) {
    const [start, end] = [from + note.at, from + note.at + note.length];
    const { source, output, pitch } = sourceOf(audio, note);
    const [first, last = first] = note.hertz;
    pitch.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(note.level * FADED, end);
    output
      .connect(envelope)
      .connect(new StereoPannerNode(audio, { pan: note.pan }))
      .connect(into);
    source.start(start);
    source.stop(end);
  }
}
