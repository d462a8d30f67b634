import type { Connection, View } from "../net/connection";
import type { KindOfHand, KindOfStage, KindOfSurface, PastTurn } from "../protocol";

/** A view while Kind Of is on the table. */
export type Table = View &
  KindOfSurface & { stage: KindOfStage; hand: KindOfHand | null; recap: PastTurn[] };

export const tableOf = (seat: Connection) => seat.view.value as Table;
export const nameOf = (seat: Connection) => tableOf(seat).you ?? "";
export const lastTurn = (view: Table) => view.recap[view.recap.length - 1] as PastTurn | undefined;

/** What an avatar or a player's chip needs, even for somebody who has left. */
export function looks(view: View, name: string) {
  const player = view.players.find((other) => other.name === name);
  const bot = player?.bot || player?.stand_in;
  return { name, seed: player?.avatar ?? 0, bot, away: player?.away };
}

export const guessers = (view: Table) =>
  view.players
    .filter(({ name, audience }) => !audience && !view.stage.givers.includes(name))
    .map(({ name }) => name);

export const onlyBotsGive = (view: Table) =>
  view.stage.givers.every((name) => looks(view, name).bot);

export const standings = (view: Table) =>
  Object.entries(view.scores)
    .sort(([, a], [, b]) => b - a)
    .map(([name, score]) => ({
      ...looks(view, name),
      score,
      you: name === view.you,
      active: view.stage.givers.includes(name),
    }));
