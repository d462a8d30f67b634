import "catalogue/kindOf";
import type { Game } from "../game";
import { awards } from "./awards";
import { highlights, LastTurn } from "./ending";
import { Intro } from "./Intro";
import { Phone } from "./Phone";
import { Setup } from "./Setup";
import { Tv } from "./Tv";

export const kindOf: Game = {
  Phone,
  Tv,
  Setup,
  Intro,
  LastTurn,
  highlights,
  awards,
};
