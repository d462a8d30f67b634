/** The best that this device has seen each group do, in games played for one score. */
import type { View } from "../net/connection";
import { TABLE } from "../protocol";
import { keep, type Mark, recall } from "./memory";
import { gameKey } from "./results";

const MOST_GROUPS = 50;

export const beats = (one: Mark, other: Mark) =>
  (one.rating - other.rating || one.score - other.score) > 0;

export const markOf = (view: View): Mark => ({
  rating: view.rating ?? 0,
  score: view.scores[TABLE] ?? 0,
});

function groupOf({ room, players }: View) {
  const names = players.filter(({ audience }) => !audience).map(({ name }) => name.toLowerCase());
  return JSON.stringify([room.game, ...names.sort()]);
}

/** Notes a game, again if its score is corrected, and gives the group's best from before it. */
export function noteGame(view: View): Mark | undefined {
  const all = recall("bests") ?? [];
  const game = gameKey(view);
  // Somebody may have left since the game was first noted.
  const old =
    all.find((one) => one.game === game) ?? all.find((one) => one.group === groupOf(view));
  let before = old?.before;
  if (old && old.game !== game && (!before || beats(old.latest, before))) before = old.latest;
  const noted = { group: old?.group ?? groupOf(view), game, latest: markOf(view), before };
  keep("bests", [noted, ...all.filter((one) => one !== old)].slice(0, MOST_GROUPS));
  return before;
}
