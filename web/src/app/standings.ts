import { isShown } from "../leaders";
import type { View } from "../net/connection";
import type { Player } from "../protocol";
import { accountName, text } from "../text";

/** A player or a team, with the score at the start and after each turn. */
export type Standing = {
  name: string;
  score: number;
  /** The score in words, as chips or points. */
  worth: string;
  /** Null for somebody who left before the end. */
  place: number | null;
  left: boolean;
  members: Pick<Player, "name" | "avatar" | "bot">[];
  history: number[];
};

/** A score in words, as chips or points. */
export const worthOf = ({ stage }: View, score: number) =>
  (stage && "pot" in stage && stage.pot !== null ? text.ui.chips : text.app.points)(score);

/** Best first, and then those who left before the end. Equal scores share a place. */
export function standingsOf(view: View): Standing[] {
  const { scores, ledger, players, stage, left } = view;
  const teams = stage && "teams" in stage ? stage.teams : [];
  const turns = ledger.reduce((most, { turn }) => Math.max(most, turn), stage?.turn ?? 1);
  const entries = Object.entries(scores).sort(([, a], [, b]) => b - a);
  const ranked = entries.filter(
    ([name]) => !left.some((one) => one.name === name && !one.finished),
  );
  return [...new Set([...ranked, ...entries])]
    .filter(([name]) => isShown(view, name))
    .map((entry) => {
      const [name, score] = entry;
      const gone = left.find((one) => one.name === name);
      const names = teams.find((team) => team.name === name)?.members ?? [name];
      const lines = ledger.filter((line) => line.to === name);
      const after = (turn: number) =>
        lines.reduce((total, line) => total - (line.turn > turn ? line.amount : 0), score);
      return {
        name: accountName(name),
        score,
        worth: worthOf(view, score),
        place: ranked.includes(entry) ? 1 + ranked.findIndex(([, other]) => other === score) : null,
        left: !!gone,
        members: gone ? [gone] : players.filter((one) => !one.audience && names.includes(one.name)),
        history: Array.from({ length: turns + 1 }, (_, turn) => after(turn)),
      };
    });
}
