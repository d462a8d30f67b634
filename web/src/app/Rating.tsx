/** M4: how a game played for one score ends. */
import { Star } from "lucide";
import { useMemo } from "preact/hooks";
import type { View } from "../net/connection";
import { text } from "../text";
import { classes, Icon } from "../ui";
import { beats, markOf, noteGame } from "./bests";
import { Faces } from "./Podium";
import { RATINGS } from "./results";

const t = text.finale;

export function Rating({ view }: { view: View }) {
  const { rating, score } = markOf(view);
  return (
    <div class="rating panel stack center">
      <Faces of={view.players.filter(({ audience }) => !audience)} size={3.6} most={5} />
      <p class="stars" role="img" aria-label={t.stars(rating, RATINGS.length)}>
        {RATINGS.map((name, index) => (
          <span
            key={name}
            class={classes(index < rating && "star-won")}
            style={{ animationDelay: `${0.3 * (index + 1)}s` }}
          >
            <Icon icon={Star} />
          </span>
        ))}
      </p>
      <b>{text.app.points(score)}</b>
    </div>
  );
}

export function GroupsBest({ view }: { view: View }) {
  const mark = markOf(view);
  const before = useMemo(() => noteGame(view), [mark.rating, mark.score]);
  const isNew = before && beats(mark, before);
  return (
    <p class={classes("groups-best center", isNew && "piece tone-teal pop")}>
      {before
        ? (isNew ? t.newBest : t.best)(before.rating, text.app.points(before.score))
        : t.firstBest}
    </p>
  );
}
