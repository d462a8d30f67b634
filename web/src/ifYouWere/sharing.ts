/**
 * T1 on a device that several seats share. Its screen is either in the open, where it holds no
 * secret at all, or in the hands of one seat, which has lifted a cover that names it.
 */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { Action } from "../protocol";
import { useHolder } from "../ui";
import {
  may,
  mustAnswer,
  nameOf,
  playerOf,
  type Secrets,
  type Table,
  tableOf,
  turnOf,
  type Whole,
} from "./table";

const secretsOf = (seat: Connection): Secrets | null => (tableOf(seat) as Whole).hand;

export const isHearing = (view: Table) => may(view, "heard") && !!view.hand?.rulings?.heard.length;

export const mayCorrect = (view: Table) =>
  may(view, "overrule") || (may(view, "heard") && !!view.hand?.rulings?.heard_late.length);

const offered = (type: Action["type"]) => (view: Table) => may(view, type);

// Hearing comes before guessing: around one tablet, guesses are shouted.
const FIRST_CALL = [
  offered("name_friend"),
  offered("ask"),
  mustAnswer,
  isHearing,
  offered("guess"),
  offered("vote"),
  offered("pass"),
];

/** The seat that the game is waiting for. In a huddle, it is one that has yet to propose. */
function firstDue(seats: Connection[]) {
  const isSilent = (seat: Connection) =>
    !secretsOf(seat)?.proposals.some(({ by }) => by === nameOf(seat));
  const due = FIRST_CALL.map((isDue) => seats.filter((seat) => isDue(tableOf(seat)))).find(
    (found) => found.length > 0,
  );
  return due?.find(isSilent) ?? due?.[0];
}

function movesInSecret(view: Table) {
  const { phase, style } = view.stage;
  const guessesAloud = phase === "floor" || style === "together";
  const writes = phase === "writing" && mustAnswer(view);
  return may(view, "name_friend") || writes || (may(view, "guess") && !guessesAloud);
}

function hasPrivateBusiness(seat: Connection) {
  const view = tableOf(seat);
  // Others are waiting to write on it, against the same clock.
  if (view.stage.phase === "writing") return mustAnswer(view) || seat.isSending("answer");
  const guessing = may(view, "guess") || seat.isSending("guess");
  return !view.stage.revealed && (guessing || may(view, "confer") || !!secretsOf(seat)?.identity);
}

/** A seat keeps the device until the next answer or, once there is guessing, for one prompt. */
function spellOf(view: Table) {
  const beforeAnswer = ["naming", "asking", "answering"].includes(view.stage.phase);
  return `${turnOf(view)}/${view.clues.length}/${beforeAnswer || view.prompt}`;
}

const cardOf = (view: Table) => `${turnOf(view)}/${view.stage.trades}`;

/** Which of a device's seats has the screen, and what that screen may hold. */
export function useSharing(all: [Connection, ...Connection[]]) {
  const [taken, setTaken] = useState<{ seat: Connection; spell: string } | null>(null);
  const uncovered = useRef<Connection | null>(null);
  const cardsSeen = useRef(new Map<Connection, string>()).current;
  const shared = all.length > 1;

  // Each seat has a line of its own, so for a moment one may be behind the others.
  const prompt = Math.max(...all.map((seat) => tableOf(seat).prompt));
  const seats = all.filter((seat) => tableOf(seat).prompt === prompt);
  const due = firstDue(seats);

  function mustSeeCard(seat: Connection) {
    const view = tableOf(seat);
    const isNext = view.stage.answerer === view.you && !playerOf(view, nameOf(seat))?.stand_in;
    const hasAnswered = view.clues.some(({ answerer }) => answerer === view.you);
    return isNext && !hasAnswered && cardsSeen.get(seat) !== cardOf(view);
  }
  const keeps = taken && taken.spell === spellOf(tableOf(taken.seat));
  const taker = keeps && hasPrivateBusiness(taken.seat) ? taken.seat : undefined;
  useLayoutEffect(() => {
    if (taken && !taker) setTaken(null);
  });
  if (taker && taker === uncovered.current) cardsSeen.set(taker, cardOf(tableOf(taker)));
  const called = seats.find(mustSeeCard) ?? (due && movesInSecret(tableOf(due)) ? due : undefined);
  const owner = shared ? (taker ?? called) : all[0];
  // However briefly the device was anybody else's, or nobody's, it comes back covered.
  if (taker !== uncovered.current) uncovered.current = null;
  const covered = shared && owner !== undefined && uncovered.current === null;

  const addressee = owner ?? due;
  useHolder(addressee && !covered ? nameOf(addressee) : null);
  const take = (seat: Connection) => setTaken({ seat, spell: spellOf(tableOf(seat)) });
  function lift(seat: Connection) {
    uncovered.current = seat;
    take(seat);
  }
  const inPlay = owner ? [owner] : seats;
  return {
    shared,
    /** The seat whose view is drawn. */
    seat: addressee ?? seats[0] ?? all[0],
    /** Whether the screen speaks to that seat, and not to the table at large. */
    addressed: addressee !== undefined,
    secrets: owner && !covered ? secretsOf(owner) : null,
    cover: covered ? { name: nameOf(owner), lift: () => lift(owner) } : null,
    /** The seats that the screen may act for. In the open, several can pass or vote together. */
    able: (type: Action["type"]) => inPlay.filter((seat) => may(tableOf(seat), type)),
    /** In the open, the seats that could take the device. */
    takers: owner ? [] : seats.filter(hasPrivateBusiness),
    take,
    handBack: taker && taker !== called ? () => setTaken(null) : null,
  };
}

export type Sharing = ReturnType<typeof useSharing>;
