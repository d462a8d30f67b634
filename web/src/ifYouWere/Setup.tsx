import { Check, Timer } from "lucide";
import { Fold } from "../Fold";
import { act } from "../net/act";
import type { View } from "../net/connection";
import {
  type IfYouWereSettings,
  TEAM_NAMES,
  VARIANTS_WITH_FRIENDS,
  WINNING_CHIPS,
} from "../protocol";
import { accountName } from "../text";
import { Button, Choice, Switch } from "../ui";
import { Members, TEAM_TONES } from "./Piles";
import { type AtSeat, may, playerOf, type Table, tableOf, words } from "./table";

const TIMERS = ["normal", "long", "off"] as const;
const SHORT_MINUTES = 15;

function Teams({ seat }: AtSeat) {
  const view = tableOf(seat);
  const wish = playerOf(view, view.you ?? "")?.team;
  const join = (team: number) =>
    act(seat, { type: "pick_team", team }, (seen: View) => ({
      ...seen,
      players: seen.players.map((other) => (other.name === seen.you ? { ...other, team } : other)),
    }));
  return (
    <div class="iyw-teams">
      {TEAM_NAMES.map(accountName).map((name, side) => (
        <section key={name} class={`iyw-note piece stack ${TEAM_TONES[side]}`} aria-label={name}>
          <Button
            size="small"
            icon={wish === side ? Check : undefined}
            aria-pressed={wish === side}
            onClick={() => join(side)}
          >
            {words.join(name)}
          </Button>
          <Members view={view} names={view.room.plan.groups[side] ?? []} />
        </section>
      ))}
    </div>
  );
}

/** Bots cannot play cards that they do not know, so few chips would ever be won. */
function wouldDrag({ room, players }: Table) {
  const deck = room.decks.find(({ kind }) => kind === "people");
  const strange = deck && !deck.mixed && deck.known_to_bots < deck.cards / 2;
  return strange && room.plan.turns === null && players.some((player) => player.bot);
}

export function Setup({ seat }: AtSeat) {
  const view = tableOf(seat);
  const settings = view.room.settings as IfYouWereSettings;
  const hosting = may(view, "configure");
  const change = (changes: Partial<IfYouWereSettings>) =>
    act(seat, { type: "configure", settings: changes }, (seen: View) => ({
      ...seen,
      room: {
        ...seen.room,
        settings: { ...(seen.room.settings as IfYouWereSettings), ...changes },
      },
    }));
  return (
    <div class="stack">
      {view.room.plan.groups.length > 0 && <Teams seat={seat} />}
      {hosting && (
        <>
          <Choice
            label={words.timers}
            value={settings.timers}
            options={TIMERS.map((value) => ({ value, label: words.timerNames[value] }))}
            onChange={(timers) => change({ timers })}
          />
          {VARIANTS_WITH_FRIENDS.some((variant) => variant === settings.variant) && (
            <Switch
              label={words.friends}
              checked={settings.friends}
              onChange={(friends) => change({ friends })}
            />
          )}
          <Fold title={words.forAClass} inUse={settings.exact_spelling}>
            <Switch
              label={words.exact}
              checked={settings.exact_spelling}
              onChange={(on) => change({ exact_spelling: on })}
            />
          </Fold>
        </>
      )}
      {hosting && wouldDrag(view) && (
        <div class="iyw-note piece tone-marigold stack pop" role="status">
          <p>{words.wouldDrag(WINNING_CHIPS)}</p>
          <Button size="small" icon={Timer} onClick={() => change({ minutes: SHORT_MINUTES })}>
            {words.limit(SHORT_MINUTES)}
          </Button>
        </div>
      )}
    </div>
  );
}
