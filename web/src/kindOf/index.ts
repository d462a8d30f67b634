import "../ui";
import type { Game } from "../game";
import { Cover } from "./Cover";
import { highlights, LastTurn } from "./ending";
import { Intro } from "./Intro";
import { Phone } from "./Phone";
import { Setup } from "./Setup";
import { Tv } from "./Tv";

export const kindOf: Game = {
  Art: Cover,
  tone: "marigold",
  Phone,
  Tv,
  Setup,
  Intro,
  LastTurn,
  highlights,
};
