import { useState } from "preact/hooks";
import { act, may } from "../../net/act";
import type { Connection } from "../../net/connection";
import { play } from "../../ui";
import { tableOf } from "../view";

type Guess = { id: number; by: string };
export type Laughing = { may: (guess: Guess) => boolean; at: (guess: Guess) => void };

/** The view does not name those of the audience who laughed, so the device remembers too. */
export function useLaughing(seat: Connection): Laughing {
  const view = tableOf(seat);
  const [sent, setSent] = useState<string[]>([]);
  const mark = ({ id }: Guess) => JSON.stringify([view.stage.turn, view.you, id]);
  const laughers = (guess: Guess) => view.jokes.find(({ id }) => id === guess.id)?.laughers;
  return {
    may: (guess) =>
      may(view, "laugh_at") &&
      guess.by !== view.you &&
      !sent.includes(mark(guess)) &&
      !laughers(guess)?.includes(view.you ?? ""),
    at(guess) {
      setSent([...sent, mark(guess)]);
      play("tap");
      void act(seat, { type: "laugh_at", at: guess.id });
    },
  };
}
