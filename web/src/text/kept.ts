import { DELETED_DAYS, KEPT_DAYS } from "../protocol";
import { isolate } from "./grammar";

const quoted = (name: string) => `“${isolate(name)}”`;
const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
  });

export const kept = {
  title: "Kept decks",
  lasts: `A deck is kept for ${KEPT_DAYS} days after you last use it.`,
  saveLinks: "Save its link, in case this browser forgets it.",
  keepNext: "Keep for next time",
  keep: "Keep this deck",
  notKept: (why: string) => `The deck is in play, but it was not kept. ${why}`,
  isKept: (name: string) => `Kept as ${quoted(name)}`,
  use: (name: string) => `Use ${quoted(name)}`,
  useShort: "Use",
  inPlay: "In play",
  until: (seconds: number) => `Kept until ${day(seconds)}`,
  link: (name: string) => `Link to ${quoted(name)}`,
  linkHint: "Open it on another device, or send it to a colleague.",
  linkIsPrivate: "Whoever has the link gets a copy of the cards. They cannot change yours.",
  rename: (name: string) => `Rename ${quoted(name)}`,
  name: "The deck’s name",
  nameHint: "Players will see this name.",
  save: "Save",
  remove: (name: string) => `Delete ${quoted(name)}`,
  removed: (name: string) => `${quoted(name)} is deleted. Undo is open for ${DELETED_DAYS} days.`,
  removedUntil: (seconds: number) => `Deleted. Undo until ${day(seconds)}`,
  undo: "Undo",
  restore: (name: string) => `Undo deleting ${quoted(name)}`,
  notListed: (why: string) => `Your kept decks cannot be listed. ${why}`,
  again: "Try again",
  notMoved: (name: string, why: string) => `${quoted(name)} is only in this browser so far. ${why}`,
  offered: "A deck for you",
  copied: "It is kept. Host a game, and find it under “In the box”.",
  home: "Go to the games",
};
