/** A few quiet sounds, made from plain tones. */
import { watchHappenings } from "../card/narration.ts";
import type { Happening } from "../explain/happenings.ts";
import type { Session } from "../session/session.ts";
import { prefers } from "../stores/preferences.ts";
import { whenAwaited } from "../turn-alert.ts";

/** Each tone slides from one pitch to another: its wave, the two pitches in hertz, and its start and length in seconds. */
type Tone = readonly [wave: OscillatorType, from: number, to: number, start: number, length: number];

const SOUNDS: Readonly<Record<Happening["kind"] | "turn", readonly Tone[]>> = {
  missile: [["sawtooth", 900, 70, 0, 0.09]],
  blow: [
    ["triangle", 1850, 1700, 0, 0.12],
    ["triangle", 2630, 2500, 0, 0.08],
  ],
  loss: [["sine", 160, 50, 0.3, 0.28]],
  result: [],
  turn: [
    ["sine", 660, 660, 0, 0.35],
    ["sine", 880, 880, 0.14, 0.5],
  ],
};
/** The gain at full volume. */
const LOUDEST = 0.12;

export function playSounds(session: Session): void {
  let audio: AudioContext | undefined;
  // A browser lets a page make sounds only once it has been touched.
  const wake = (): void => {
    if (prefers(session.host, "sounds")) audio ??= new AudioContext();
  };
  const play = (sound: keyof typeof SOUNDS): void => {
    const level = LOUDEST * session.host.volume;
    if (!audio || level === 0 || !prefers(session.host, "sounds")) return;
    for (const [type, from, to, start, length] of SOUNDS[sound]) {
      const [tone, gain] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
      const begins = audio.currentTime + start;
      tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
      gain.gain.setValueAtTime(level, begins).exponentialRampToValueAtTime(level / 100, begins + length);
      tone.connect(gain).connect(audio.destination);
      tone.start(begins);
      tone.stop(begins + length);
    }
  };
  addEventListener("click", wake, true);
  watchHappenings(session, (happenings) => new Set(happenings.map(({ kind }) => kind)).forEach(play));
  whenAwaited(session.host, () => play("turn"));
}
