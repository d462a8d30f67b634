/** The lobby's two choices that every game has: the way to play, and the length. */
import { Check, HeartHandshake, type IconNode, PartyPopper, Star } from "lucide";
import { Fold } from "../Fold";
import type { Connection, View } from "../net/connection";
import { type RoomSummary, VARIANT_SIZES } from "../protocol";
import { labelFor, text } from "../text";
import { Choice, classes, Icon, play } from "../ui";
import { viewOf } from "./device";
import { gameOf } from "./games";
import { changeRoom } from "./room";
import "./ways.css";

const t = text.lobby;
/** The rest are behind More. */
const MAIN: Record<string, IconNode> = {
  standard: Star,
  party: PartyPopper,
  together: HeartHandshake,
};

export const wayName = (variant: string) => labelFor(t.wayNames, variant) ?? variant;
const wayLine = (view: View, variant: string) => labelFor(t.wayLines, `${gameOf(view)}-${variant}`);

function configure(
  seat: Connection,
  settings: Record<string, string | number | null>,
  also?: Partial<RoomSummary>,
) {
  const shown = { ...viewOf(seat).room.settings, ...settings };
  return changeRoom(seat, { type: "configure", settings }, { ...also, settings: shown });
}

/** For everybody but the host, who has the choice. */
export function ChosenWay({ view }: { view: View }) {
  const { variant } = view.room.settings;
  return (
    <p key={variant} class="chosen-way pop">
      <b>{wayName(variant)}</b> {wayLine(view, variant)}
    </p>
  );
}

export function Ways({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const chosen: string = view.room.settings.variant;
  const sizes: Record<string, readonly [number, number]> = VARIANT_SIZES[gameOf(view)];
  const others = Object.keys(sizes).filter((variant) => !MAIN[variant]);
  function card(variant: string) {
    const size = sizes[variant];
    const icon = variant === chosen ? Check : MAIN[variant];
    function pick() {
      play("tap");
      void configure(seat, { variant }, { auto_variant: false, next_variant: variant });
    }
    return (
      size && (
        <button
          key={variant}
          type="button"
          class={classes("way piece", variant === chosen ? "tone-marigold" : "tone-plain")}
          aria-pressed={variant === chosen}
          onClick={pick}
        >
          <span class="row">
            {icon && <Icon icon={icon} />}
            <b class="grow">{wayName(variant)}</b>
            <small>{t.tableSize(...size)}</small>
          </span>
          {wayLine(view, variant)}
        </button>
      )
    );
  }
  return (
    <fieldset class="choice">
      <legend>
        {t.way}
        {view.room.auto_variant && <small class="ways-note muted">{t.followsHeadCount}</small>}
      </legend>
      <div class="stack ways">
        {Object.keys(MAIN).map(card)}
        {others.length > 0 && (
          <Fold title={t.more} inUse={others.includes(chosen)}>
            {others.map(card)}
          </Fold>
        )}
      </div>
    </fieldset>
  );
}

/** T7: each choice is labelled with what it really comes to, for those who are here. */
export function Length({ seat }: { seat: Connection }) {
  const { settings, plan, shorter, full_minutes } = viewOf(seat).room;
  const isMine = ({ asked }: { asked: number }) => asked === settings.minutes;
  // Two requests can come to the same game.
  const lengths = shorter.filter((one) => {
    const alike = shorter.filter(({ takes }) => takes === one.takes);
    return one === (alike.find(isMine) ?? alike[0]);
  });
  const isFull = plan.minutes === full_minutes && !lengths.some(isMine);
  if (isFull && !lengths.length) return null;
  const options = [
    ...lengths.map(({ asked, takes }) => ({ value: asked, label: t.short(takes) })),
    { value: null, label: t.full(full_minutes) },
  ];
  return (
    <Choice
      label={t.length}
      value={isFull || !(settings.minutes || settings.turns) ? null : (settings.minutes ?? 0)}
      options={options}
      onChange={(minutes) => configure(seat, { minutes, turns: null })}
    />
  );
}
