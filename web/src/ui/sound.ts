import { soundOn } from "./preferences";

/** Seconds between notes, then the notes in semitones from A4. */
const CUES = {
  tap: [0.03, [3]],
  tile: [0.035, [-9, -2]],
  right: [0.08, [3, 7, 10, 15]],
  wrong: [0.14, [-14, -19]],
  chips: [0.045, [24, 29, 26, 31]],
  tick: [0.02, [14]],
  turn: [0.13, [-2, 3, 10]],
  join: [0.07, [7, 15]],
  roll: [0.1, [-21, -21, -21, -21, -19, -19, -19, -19, -17, -17, -17, -17, -16, -16, -14, -14]],
  win: [0.13, [3, 3, 7, 10, 15, 10, 15, 19]],
} as const;
export type Cue = keyof typeof CUES;

// Before iOS 14.5 it has a prefix.
const Audio: typeof AudioContext | undefined =
  window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
let audio: AudioContext | undefined;
// Browsers let sound start only from a gesture.
addEventListener(
  "click",
  () => {
    if (!Audio) return;
    audio ??= new Audio();
    if (audio.state !== "running") void audio.resume();
  },
  true,
);

export function play(cue: Cue) {
  if (!soundOn.value || audio?.state !== "running") return;
  const [step, notes] = CUES[cue];
  let start = audio.currentTime;
  for (const note of notes) {
    const voice = audio.createOscillator();
    const volume = audio.createGain();
    voice.type = "triangle";
    voice.frequency.value = 440 * 2 ** (note / 12);
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + step * 3);
    voice.connect(volume);
    volume.connect(audio.destination);
    voice.start(start);
    voice.stop(start + step * 3);
    start += step;
  }
}
