import type { View } from "./net/connection";

const LEADERS = 3;

/** Whether a score may be shown to all. With only the leaders on, the lowest never is. */
export function isShown({ room, scores }: Pick<View, "room" | "scores">, account: string) {
  if (!room.leaders_only) return true;
  const all = Object.values(scores);
  const score = scores[account] ?? 0;
  const ahead = all.filter((other) => other > score).length;
  return ahead === 0 || (ahead < LEADERS && score > Math.min(...all));
}
