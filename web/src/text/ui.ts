import { count } from "./grammar";

export const ui = {
  brand: "Parlour",
  close: "Close",
  send: "Send",
  host: "host",
  away: "away",
  bot: "bot",
  you: "you",
  scores: "Scores",
  sound: "Sound",
  darkMode: "Dark mode",
  paused: "Paused",
  peek: "Hold or tap to peek",
  holdToPeek: "Hold to peek",
  secondsLeft: (seconds: number) => `${count(seconds, "second")} left`,
  chips: (chips: number) => count(chips, "chip"),
};
