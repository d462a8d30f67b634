import { count, isolate } from "./grammar";

function duration(seconds: number) {
  if (seconds <= 60) return count(seconds, "second");
  const minutes = count(Math.floor(seconds / 60), "minute");
  return seconds % 60 ? `${minutes} ${count(seconds % 60, "second")}` : minutes;
}

export const ui = {
  brand: "Parlour",
  close: "Close",
  cancel: "Cancel",
  send: "Send",
  host: "host",
  away: "away",
  bot: "bot",
  you: "you",
  scores: "Scores",
  sound: "Sound",
  darkMode: "Dark mode",
  paused: (seconds: number) => `Paused, with ${duration(seconds)} left`,
  peek: (owner?: string) =>
    owner ? `${isolate(owner)}: hold or tap to peek` : "Hold or tap to peek",
  holdToPeek: (owner?: string) => (owner ? `${isolate(owner)}: hold to peek` : "Hold to peek"),
  secondsLeft: (seconds: number) => `${duration(seconds)} left`,
  chips: (chips: number) => count(chips, "chip"),
};
