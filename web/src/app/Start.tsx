import { Play, Timer } from "lucide";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import { Button } from "../ui";
import { viewOf } from "./device";
import { changeRoom } from "./room";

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
  const { plan, settings, shorter } = view.room;
  const blocked = blocker(view);
  const limitTo = (minutes: number | null) => () => {
    const limit = { minutes, turns: null };
    const changed = { settings: { ...settings, ...limit } };
    return changeRoom(seat, { type: "configure", settings: limit }, changed);
  };
  const [short, halfHour] = shorter.filter(({ takes }) => takes < plan.minutes);
  const suggested = !blocked && plan.minutes > LONG_MINUTES && halfHour;
  return (
    <>
      <LeftOut view={view} />
      <div class="row center start-note">
        <p id="start-note" role="status">
          {blocked ?? length(view)}
          {suggested && `. ${t.longGame}`}
        </p>
        {suggested && (
          <Button size="small" kind="accent" onClick={limitTo(suggested.asked)}>
            {suggested.takes > suggested.asked ? t.makeIt(suggested.takes) : t.halfHour}
          </Button>
        )}
      </div>
      <div class="row">
        <StartButton seat={seat} label={t.start} />
        {(short || settings.minutes || settings.turns) && (
          <Button size="small" icon={Timer} onClick={limitTo(short?.asked ?? null)}>
            {short ? t.shortGame : t.fullGame}
          </Button>
        )}
      </div>
    </>
  );
}
