import { Play } from "lucide";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import { Button } from "../ui";
import { viewOf } from "./device";
import { wayName } from "./Ways";

const t = text.app;
const LONG_MINUTES = 45;

/** Why the game cannot start, if it cannot. */
export const blocker = ({ room }: View) =>
  room.blocker && t.blockers[room.blocker.error](room.blocker.by);

/** How long the game that Start would begin should take. */
export function length({ room: { plan, settings } }: View) {
  const each = settings.minutes && plan.turns ? plan.turns / plan.per_round : null;
  return each ? t.limitedLength(plan.minutes, each) : t.length(plan.minutes);
}

export const comingGame = (view: View) => `${wayName(view.room.next_variant)} · ${length(view)}`;

export function LeftOut({ view }: { view: View }) {
  const names = view.room.left_out;
  return names.length ? <p class="center start-note">{t.leftOut(names)}</p> : null;
}

export function StartButton({ seat, label }: { seat: Connection; label: string }) {
  const starting = seat.isSending("start");
  return (
    <Button
      kind="primary"
      size="large"
      icon={Play}
      class="start"
      disabled={starting || !!viewOf(seat).room.blocker}
      aria-describedby="start-note"
      onClick={() => act(seat, { type: "start" })}
    >
      {starting ? t.starting : label}
    </Button>
  );
}

export function StartDock({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const blocked = blocker(view);
  return (
    <>
      <LeftOut view={view} />
      <p id="start-note" class="center start-note" role="status">
        {blocked ?? comingGame(view)}
        {!blocked && view.room.plan.minutes > LONG_MINUTES && `. ${t.longGame}`}
      </p>
      <StartButton seat={seat} label={t.start} />
    </>
  );
}
