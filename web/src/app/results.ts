import type { View } from "../net/connection";
import { text } from "../text";

export const headline = ({ winners, unplayed }: View) =>
  winners?.length && !unplayed ? text.app.wins(winners) : text.app.gameOver;
