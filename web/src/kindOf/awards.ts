import { Brain, Laugh, LifeBuoy, Shapes, Zap } from "lucide";
import type { Award } from "../game";
import type { View } from "../net/connection";
import type { PastTurn } from "../protocol";
import { text } from "../text";

/** An award that more people share than this honours nobody. */
const MOST_WINNERS = 3;

/** The names that come up most often, and how often. */
function commonest(names: string[]) {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const count = Math.max(0, ...counts.values());
  return { count, winners: [...counts.keys()].filter((name) => counts.get(name) === count) };
}

export function awards(view: View): Award[] {
  const t = text.kindOfAwards;
  const firsts: string[] = [];
  const followers: string[] = [];
  const clues: string[] = [];
  let leap: { by: string; word: string; tiles: number } | undefined;
  let joke: { by: string; text: string; laughs: number } | undefined;
  for (const { givers, solved, race } of view.recap as PastTurn[]) {
    for (const { word, by, board } of solved) {
      const tiles = race?.finders[0]?.tiles ?? board.length;
      if (tiles && tiles < (leap?.tiles ?? Infinity)) leap = { by, word, tiles };
      firsts.push(by);
    }
    for (const _ of race?.finders ?? solved) clues.push(...givers);
    followers.push(...(race?.finders.slice(1).map(({ by }) => by) ?? []));
    for (const one of race?.jokes ?? []) if (one.laughs > (joke?.laughs ?? 0)) joke = one;
  }
  const counted = (kind: "first" | "clues" | "steady", icon: Award["icon"], names: string[]) => {
    const { count, winners } = commonest(names);
    return { title: t.titles[kind], icon, winners, reason: t[kind](count) };
  };
  const all = [
    counted("first", Zap, firsts),
    counted("clues", Shapes, clues),
    joke && {
      title: t.titles.laughs,
      icon: Laugh,
      winners: [joke.by],
      reason: t.laughs(joke.text, joke.laughs),
    },
    leap && {
      title: t.titles.fewest,
      icon: Brain,
      winners: [leap.by],
      reason: t.fewest(leap.word, leap.tiles),
    },
    counted("steady", LifeBuoy, followers),
  ];
  return all.filter(
    (award): award is Award => !!award?.winners.length && award.winners.length <= MOST_WINNERS,
  );
}
