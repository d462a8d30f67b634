import "catalogue/ifYouWere";
import type { Game } from "../game";
import { awards } from "./awards";
import { highlights } from "./highlights";
import { Intro } from "./Intro";
import { LastTurn } from "./LastTurn";
import { Phone } from "./Phone";
import { Setup } from "./Setup";
import { Tv } from "./Tv";
import "./phone.css";
import "./mystery.css";
import "./sizes.css";
import "./tv.css";
import "./party/party.css";

export const ifYouWere: Game = {
  Phone,
  Tv,
  Setup,
  Intro,
  LastTurn,
  highlights,
  awards,
};
