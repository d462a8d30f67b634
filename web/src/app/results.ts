import type { View } from "../net/connection";
import { accountName, text } from "../text";

export const headline = ({ winners, unplayed }: View) =>
  winners?.length && !unplayed ? text.app.wins(winners.map(accountName)) : text.app.gameOver;
