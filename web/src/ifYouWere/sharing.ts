import { useState } from "preact/hooks";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import type { Action } from "../protocol";
import { accountOf, nameOf, type Table, tableOf } from "./table";

// Hearing comes before guessing: around one tablet, guesses are shouted.
const FIRST_CALL = ["name_friend", "ask", "answer", "heard", "guess", "vote", "pass"] as const;

const PRIVATE = "private";

const hasProposed = ({ hand, you }: Table) => hand?.proposals.some(({ by }) => by === you);

/** Which of a device's seats has the screen, and whether a cover must come first. */
export function useSharing(all: [Connection, ...Connection[]]) {
  const [taken, setTaken] = useState<{ seat: Connection; prompt: number } | null>(null);
  const [uncovered, setUncovered] = useState<string[]>([]);

  // Each seat has a line of its own, so for a moment one may be behind the others.
  const prompt = Math.max(...all.map((seat) => tableOf(seat).prompt ?? 0));
  const seats = all.filter((seat) => tableOf(seat).prompt === prompt);
  const able = (type: Action["type"]) => seats.filter((seat) => may(tableOf(seat), type));
  const shared = all.length > 1;

  const due = FIRST_CALL.map(able).find((found) => found.length > 0) ?? seats;
  const usual = due.find((seat) => !hasProposed(tableOf(seat))) ?? due[0] ?? all[0];
  const typists = seats.filter(
    (seat) => may(tableOf(seat), "guess") || may(tableOf(seat), "confer"),
  );
  const taker = taken?.prompt === prompt && typists.includes(taken.seat) ? taken.seat : null;
  const seat = taker ?? usual;
  const view = tableOf(seat);
  const { phase, holders, revealed, turn } = view.stage;
  const name = nameOf(seat);

  const inSecret = may(view, "guess") ? phase !== "floor" : taker !== null;
  const holding = all.filter((other) => holders.includes(nameOf(other)));
  const holder = holding.find((other) => tableOf(other).stage?.turn === turn);

  function wantedCover() {
    const account = phase === "huddle" ? accountOf(view, name) : name;
    if (inSecret) return { key: `${PRIVATE}/${prompt}/${account}`, names: [account] };
    if (revealed || holding.length === 0 || holding.length === all.length) return null;
    const key = `${view.room.games_played}/${turn}/${holders}`;
    return { key, names: holding.map(nameOf) };
  }
  const wanted = shared ? wantedCover() : null;
  const cover = wanted && !uncovered.includes(wanted.key) ? wanted : null;

  return {
    seat,
    shared,
    able,
    holder,
    /** Whether whispers may be on the screen. */
    alone: !shared || inSecret,
    cover: cover && {
      names: cover.names,
      lift: () => setUncovered([...uncovered.slice(-8), cover.key]),
    },
    /** Seats that could take the device to type, while nobody has. */
    typists:
      shared && !taker ? typists.filter((other) => other !== seat || !may(view, "guess")) : [],
    take: (other: Connection) => {
      // The device has been in the open since, so a side that has seen its cover sees it again.
      setUncovered(uncovered.filter((key) => !key.startsWith(PRIVATE)));
      setTaken({ seat: other, prompt });
    },
    handBack: taker && (() => setTaken(null)),
  };
}

export type Sharing = ReturnType<typeof useSharing>;
