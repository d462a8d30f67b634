import { text } from "../text";
import type { Column, Kind } from "./api";

const t = text.decks;

/** Two choices with a suffix, such as `1:header`, differ only in what the first row is. */
export const question = (kind: Kind, choices: Column[]) =>
  choices.length === 2 && choices.every(({ value }) => value.includes(":"))
    ? t.headingOrCard(kind)
    : t.whichColumn(kind);

export const botsKnow = (kind: Kind, known: number, cards: number) =>
  known === cards ? t.botsKnowAll : t.botsKnow(kind, known);
