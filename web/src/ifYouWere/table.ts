import { may as offers } from "../net/act";
import type { Connection, View } from "../net/connection";
import type {
  Action,
  Attempt,
  Clue,
  IfYouWereHand,
  IfYouWereStage,
  IfYouWereSurface,
  PastPersonality,
} from "../protocol";
import { accountName, labelFor, text } from "../text";
import { NAMES } from "../text/grammar";

export const words = text.ifYouWere;

/** What one seat alone may see. A screen gets these from `useSharing`, and from nowhere else. */
export type Secrets = Pick<
  IfYouWereHand,
  "identity" | "whispers" | "proposals" | "sealed" | "sheet" | "tried" | "bet"
>;

/** A view while If You Were is on the table, without the seat's secrets. */
export type Table = Omit<View, "stage" | "hand" | "card" | "recap"> &
  IfYouWereSurface & {
    stage: IfYouWereStage;
    hand: Omit<IfYouWereHand, keyof Secrets> | null;
    recap: PastPersonality[];
    /** This seat's answer, on its way to a server that may yet refuse it. */
    unsent?: Clue;
  };
/** The view with its secrets, for predicting what a tap does to them. */
export type Whole = Table & { card: View["card"]; hand: IfYouWereHand | null };
export type AtSeat = { seat: Connection };

export const tableOf = (seat: Connection): Table => seat.view.value as Whole;
export const nameOf = (seat: Connection) => tableOf(seat).you ?? "";

export const may = (view: Table, type: Action["type"]) => offers(view as Whole, type);

export const playerOf = (view: Pick<View, "players">, name: string) =>
  view.players.find((player) => player.name === name);

/** Whose pile a player plays for. */
export const accountOf = ({ stage }: Table, name: string) =>
  Object.keys(stage.accounts).includes(name) ? (stage.accounts[name] as string) : name;

export const who = (...names: string[]) => NAMES(names.map(accountName));

export const categoryLabel = (category: string | null) =>
  category ? (labelFor(words.categories, category) ?? category) : words.anyone;

export const guesserOf = ({ by, team }: Pick<Attempt, "by" | "team">) => team ?? by;

export const turnOf = ({ room, stage }: Table) => `${room.games_played}/${stage.turn}`;

/** The words over a revealed name. */
export const wasLine = ({ stage }: Table) =>
  stage.style === "reverse" ? words.tableWas : words.was(who(stage.lead));

/** Whether the seat has an answer to give. One who has handed in their sheet has none. */
export const mustAnswer = (view: Table) =>
  may(view, "answer") && (view.stage.phase !== "writing" || may(view, "move_on"));

/** A prediction: the seat has had its say, so these are no longer on offer. */
export const spent =
  (...types: string[]) =>
  (view: Whole): Whole => ({
    ...view,
    actions: view.actions.filter((type) => !types.includes(type)),
  });
