import { Play, Timer } from "lucide";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import { Button } from "../ui";
import { entrants, viewOf } from "./device";
import { changeRoom } from "./room";

const t = text.app;
const SHORT_MINUTES = 15;
const LONG_MINUTES = 45;

/** Why the game cannot start, if it cannot. */
export function blocker(view: View): string | null {
  const { fewest, most } = view.room.plan;
  const seated = entrants(view).length;
  if (seated < fewest) return t.tooFew(fewest - seated);
  return seated > most ? t.tooMany(most) : null;
}

export function StartButton({ seat, label }: { seat: Connection; label: string }) {
  const starting = seat.isSending("start");
  return (
    <Button
      kind="primary"
      size="large"
      icon={Play}
      class="start"
      disabled={starting || !!blocker(viewOf(seat))}
      aria-describedby="start-note"
      onClick={() => act(seat, { type: "start" })}
    >
      {starting ? t.starting : label}
    </Button>
  );
}

export function StartDock({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const { plan, settings } = view.room;
  const blocked = blocker(view);
  const setTurns = (turns: number | null) => () =>
    changeRoom(
      seat,
      { type: "configure", settings: { turns } },
      { settings: { ...settings, turns } },
    );
  const isShort = settings.turns === plan.short_turns;
  const canShorten = !isShort && plan.minutes > SHORT_MINUTES;
  const tooLong =
    !blocked && plan.minutes > LONG_MINUTES && settings.turns !== plan.half_hour_turns;
  return (
    <>
      <div class="row center start-note">
        <p id="start-note" role="status">
          {blocked ?? t.length(plan.minutes)}
          {tooLong && `. ${t.longGame}`}
        </p>
        {tooLong && (
          <Button size="small" kind="accent" onClick={setTurns(plan.half_hour_turns)}>
            {t.halfHour}
          </Button>
        )}
      </div>
      <div class="row">
        <StartButton seat={seat} label={t.start} />
        {(canShorten || settings.turns !== null) && (
          <Button
            size="small"
            icon={Timer}
            onClick={setTurns(canShorten ? plan.short_turns : null)}
          >
            {canShorten ? t.shortGame : t.fullGame}
          </Button>
        )}
      </div>
    </>
  );
}
