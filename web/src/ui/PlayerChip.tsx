import type { ComponentChildren } from "preact";
import { text } from "../text";
import { Avatar, type AvatarProps } from "./Avatar";
import { classes } from "./classes";
import "./PlayerChip.css";

export type PlayerChipProps = AvatarProps & {
  name: string;
  score?: number;
  you?: boolean;
  active?: boolean;
  children?: ComponentChildren;
  /** Becomes `data-player`, by which `flyChips` can be aimed. */
  id?: string | number;
};

export function PlayerChip(player: PlayerChipProps) {
  const marks = (["host", "bot", "away"] as const)
    .filter((mark) => player[mark])
    .map((mark) => text.ui[mark]);
  return (
    <span
      class={classes("player row", player.active ? "piece tone-marigold" : "tone-plain")}
      data-player={player.id}
      aria-current={player.active || undefined}
    >
      <Avatar {...player} size={2} />
      <bdi class="ellipsis" title={player.name}>
        {player.name}
      </bdi>
      {player.you && <small>{text.ui.you}</small>}
      {marks.length > 0 && <span class="sr-only">({marks.join(", ")})</span>}
      {player.score !== undefined && (
        <b key={player.score} class="player-score pop">
          {player.score}
        </b>
      )}
      {player.children}
    </span>
  );
}

/** One scrolling line of players, or with `wrap` as many lines as they need. */
export function ScoreStrip({ players, wrap }: { players: PlayerChipProps[]; wrap?: boolean }) {
  return (
    <ul
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={text.ui.scores}
      class={classes(
        "scores",
        wrap ? "wrap center" : "row scores-line",
        players.length > 12 && "scores-crowd",
      )}
    >
      {players.map((player) => (
        <li key={player.id ?? player.name}>
          <PlayerChip {...player} />
        </li>
      ))}
    </ul>
  );
}
