import type { View } from "../net/connection";
import type { Player } from "../protocol";
import { text } from "../text";

/** A player or a team, with the score at the start and after each turn. */
export type Standing = {
  name: string;
  score: number;
  /** The score in words, as chips or points. */
  worth: string;
  place: number;
  members: Player[];
  history: number[];
};

/** Winners first, since somebody who has left cannot win. Equal scores share a place. */
export function standingsOf({ scores, winners, ledger, players, stage }: View): Standing[] {
  const teams = stage && "teams" in stage ? stage.teams : [];
  const inWords = stage && "pot" in stage && stage.pot !== null ? text.ui.chips : text.app.points;
  const turns = ledger.reduce((most, { turn }) => Math.max(most, turn), stage?.turn ?? 1);
  const won = (name: string) => Number(winners?.includes(name));
  type Entry = [string, number];
  const behind = (a: Entry, b: Entry) => won(b[0]) - won(a[0]) || b[1] - a[1];
  const entries = Object.entries(scores).sort(behind);
  return entries.map((entry) => {
    const [name, score] = entry;
    const names = teams.find((team) => team.name === name)?.members ?? [name];
    const lines = ledger.filter((line) => line.to === name);
    const after = (turn: number) =>
      lines.reduce((total, line) => total - (line.turn > turn ? line.amount : 0), score);
    return {
      name,
      score,
      worth: inWords(score),
      place: 1 + entries.findIndex((other) => behind(other, entry) === 0),
      members: players.filter((player) => names.includes(player.name)),
      history: Array.from({ length: turns + 1 }, (_, turn) => after(turn)),
    };
  });
}
