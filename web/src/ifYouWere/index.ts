import type { Game } from "../game";

const Nothing = () => null;

export const ifYouWere: Game = {
  Phone: Nothing,
  Tv: Nothing,
  Setup: Nothing,
  Intro: Nothing,
  LastTurn: Nothing,
  highlights: () => [],
};
