import type { Connection, View } from "../net/connection";
import type { Found, KindOfHand, KindOfStage, KindOfSurface, PastTurn } from "../protocol";

/** A view while Kind Of is on the table. */
export type Table = View &
  KindOfSurface & { stage: KindOfStage; hand: KindOfHand | null; recap: PastTurn[] };

export const tableOf = (seat: Connection) => seat.view.value as Table;
export const nameOf = (seat: Connection) => tableOf(seat).you ?? "";
export const lastTurn = (view: Table) => view.recap[view.recap.length - 1] as PastTurn | undefined;

/** Whether the turn is a race for one word, and not a card of six. */
export const isRace = ({ stage }: Table) => ["picking", "racing", "reveal"].includes(stage.phase);

export const finder = (solved: Found[], word: string) =>
  solved.find((found) => found.word === word)?.by;

/** The word that a giver could award. The room may have gone on to its lobby or another game. */
export function openWord({ stage, hand }: View) {
  if (stage?.game !== "kind-of") return null;
  return hand?.game === "kind-of" ? hand.word : stage.late_word;
}

const leaver = (view: View, name: string) => view.left.find((gone) => gone.name === name);

/** What an avatar or a player's chip needs. A leaver's name may be a newcomer's by now. */
export function looks(view: View, name: string) {
  const gone = leaver(view, name);
  if (gone) return { name, seed: gone.avatar, bot: gone.bot, away: true };
  const player = view.players.find((other) => other.name === name);
  const bot = player?.bot || player?.stand_in;
  return { name, seed: player?.avatar ?? 0, bot, away: player?.away };
}

export const standings = (view: Table) =>
  Object.entries(view.scores)
    .sort(([, a], [, b]) => b - a)
    .map(([name, score]) => ({
      ...looks(view, name),
      score,
      you: name === view.you && !leaver(view, name),
      active: view.stage.givers.includes(name),
    }));
