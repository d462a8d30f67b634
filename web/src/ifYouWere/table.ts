import type { Connection, View } from "../net/connection";
import type { IfYouWereHand, IfYouWereStage, IfYouWereSurface, PastPersonality } from "../protocol";
import { text } from "../text";

export const words = text.ifYouWere;

/** A view while If You Were is on the table. */
export type Table = Omit<View, "stage" | "hand" | "recap"> &
  IfYouWereSurface & {
    stage: IfYouWereStage;
    hand: IfYouWereHand | null;
    recap: PastPersonality[];
  };
export type AtSeat = { seat: Connection };

export const tableOf = (seat: Connection) => seat.view.value as Table;
export const nameOf = (seat: Connection) => tableOf(seat).you ?? "";

export const playerOf = (view: View, name: string) =>
  view.players.find((player) => player.name === name);

/** Whose pile a player plays for. */
export const accountOf = (view: Table, name: string) =>
  view.stage.teams.find((team) => team.members.includes(name))?.name ?? name;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Names for a sentence, each isolated if it would otherwise turn the sentence round. */
export const who = (...names: string[]) =>
  words.names(names.map((name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name)));

export const categoryLabel = (category: string | null) =>
  category ? (words.categories.get(category) ?? category) : words.anyone;

export const rightGuessers = (view: Table) =>
  view.guesses.filter((guess) => guess.right).map((guess) => guess.by);

/** A prediction: the seat has had its say, so these are no longer on offer. */
export const spent =
  (...types: string[]) =>
  (view: Table): Table => ({
    ...view,
    actions: view.actions.filter((type) => !types.includes(type)),
  });
