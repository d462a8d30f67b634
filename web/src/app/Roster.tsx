import type { View } from "../net/connection";
import type { Player } from "../protocol";
import { text } from "../text";
import { Avatar, classes, PlayerChip } from "../ui";
import { looksOf } from "./room";

const t = text.app;
const MOST_PORTRAITS = 12;

type Props = {
  view: View;
  mine?: string[];
  /** A bot has been asked for and is on its way. */
  arriving?: boolean;
  /** Without it, as on a TV, the audience is only counted. */
  onPick?: (name: string) => void;
};

export function Roster({ view, mine = [], arriving, onPick }: Props) {
  const { status, blocker, left_out } = view.room;
  const watches = (player: Player) => (status === "playing" ? player.audience : player.watching);
  const playing = view.players.filter((player) => !watches(player));
  const audience = view.players.filter(watches);
  const missing = blocker?.error === "too_few_players" ? blocker.by : 0;
  const empty = status === "lobby" ? Math.max(arriving ? 1 : 0, missing) : 0;
  const counted = playing.length - (status === "playing" ? 0 : left_out.length);
  function seat(player: Player) {
    const chip = <PlayerChip {...looksOf(view, player)} you={mine.includes(player.name)} />;
    return (
      <li key={player.name} class="pop">
        {onPick ? (
          <button type="button" onClick={() => onPick(player.name)}>
            {chip}
          </button>
        ) : (
          chip
        )}
      </li>
    );
  }
  return (
    <div class="stack">
      <h2 class="center">{t.players(counted)}</h2>
      <ul class={classes("roster", playing.length <= MOST_PORTRAITS && "roster-portraits")}>
        {playing.map(seat)}
        {Array.from({ length: empty }, (_, index) => (
          <li key={index} class="roster-empty" aria-hidden="true">
            {arriving && !index ? <Avatar seed={0} bot /> : "?"}
          </li>
        ))}
      </ul>
      {audience.length > 0 && (
        <h3 class="center">{t.audience(audience.length + view.audience.unlisted)}</h3>
      )}
      {audience.length > 0 && onPick && <ul class="roster">{audience.map(seat)}</ul>}
    </div>
  );
}
