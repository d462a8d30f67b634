import { effect } from "@preact/signals";
import { text } from "../text";
import { voiceOn } from "./preferences";

// Android's web views and some TVs have no voice at all.
const voice: SpeechSynthesis | undefined = window.speechSynthesis;
export const canSpeak = !!voice;

/** Reads aloud in the device's language, if that is switched on. Never give it a secret. */
export function speak(words: string) {
  if (!voice || !voiceOn.value) return;
  // One sentence may wait for another. With more, the voice would fall behind the screen.
  if (voice.pending) voice.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = text.grammar.locale;
  voice.speak(utterance);
}

effect(() => {
  if (!voiceOn.value) voice?.cancel();
});
