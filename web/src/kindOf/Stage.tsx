/** The parts that phones and the TV show alike. */
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Avatar, Clock } from "../ui";
import { looks, type Table, tableOf } from "./view";

export function TurnClock({ seat, size }: { seat: Connection; size?: number }) {
  const { stage, room } = tableOf(seat);
  const { deadline, seconds } = stage;
  if (deadline === null || seconds === null) return null;
  return (
    <Clock
      msLeft={() => seat.msLeft(deadline)}
      totalMs={seconds * 1000}
      paused={room.paused}
      size={size}
    />
  );
}

export const Givers = ({ view, size }: { view: Table; size: number }) => (
  <div class="row center">
    {view.stage.givers.map((name) => (
      <span key={name} class="bob">
        <Avatar {...looks(view, name)} size={size} />
      </span>
    ))}
  </div>
);

export const guessingPrompt = ({ stage }: Table) =>
  text.kindOf[stage.chosen ? "describing" : "choosing"](stage.givers);
