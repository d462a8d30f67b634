import { FastForward, ThumbsDown, ThumbsUp } from "lucide";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button } from "../ui";
import { type Gesture, signal } from "./moves";
import { tableOf } from "./view";

export const GESTURES = {
  nod: { icon: ThumbsUp, tone: "tone-teal" },
  shake: { icon: ThumbsDown, tone: "tone-coral" },
  keep_going: { icon: FastForward, tone: "tone-marigold" },
};

type Props = { seat: Connection; at?: number; onDone?: () => void };

/** To the whole table, or `at` one guess. */
export function Gestures({ seat, at, onDone }: Props) {
  const view = tableOf(seat);
  return (
    <>
      {(Object.keys(GESTURES) as Gesture[]).map((gesture) => (
        <Button
          key={gesture}
          icon={GESTURES[gesture].icon}
          disabled={!may(view, "signal") || (view.asked && at === undefined)}
          onClick={() => {
            void signal(seat, gesture, at);
            onDone?.();
          }}
        >
          {text.kindOf.gestures[gesture]}
        </Button>
      ))}
    </>
  );
}
