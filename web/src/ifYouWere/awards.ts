import { Brain, Drama, type IconNode, Laugh, Sparkles, Telescope, VenetianMask } from "lucide";
import type { Award } from "../game";
import type { View } from "../net/connection";
import type { PastPersonality } from "../protocol";
import { playerOf, type Whole, words } from "./table";

type Tally = Map<string, number>;

/** An award that more would share says nothing about any of them. */
const MOST_WINNERS = 2;

export const mostLaughs = (past: PastPersonality) => Math.max(0, ...past.laughs);

export function awards(view: View): Award[] {
  const { recap } = view as Whole;
  function count(namesIn: (past: PastPersonality) => string[]): Tally {
    const tally: Tally = new Map();
    for (const past of recap)
      for (const name of namesIn(past)) tally.set(name, (tally.get(name) ?? 0) + 1);
    return tally;
  }
  const authors = (past: PastPersonality) => Array.from(new Set(past.clues.map((c) => c.answerer)));
  const funniest: Tally = new Map();
  for (const past of recap)
    funniest.set(past.lead, Math.max(funniest.get(past.lead) ?? 0, mostLaughs(past)));

  const contests: [keyof typeof words.awards, IconNode, Tally][] = [
    ["funniest", Laugh, funniest],
    ["guesser", Brain, count((past) => past.guessed_by)],
    ["giver", Drama, count((past) => (past.guessed_by.length ? authors(past) : []))],
    ["bettor", Telescope, count((past) => past.bets_won)],
    ["dreamer", Sparkles, count((past) => past.missed_by)],
    ["enigma", VenetianMask, count((past) => (past.guessed_by.length ? [] : authors(past)))],
  ];
  return contests
    .map(([kind, icon, tally]) => {
      const players = Array.from(tally).filter(([name]) => playerOf(view, name));
      const best = Math.max(0, ...players.map(([, score]) => score));
      const winners = players.filter(([, score]) => best && score === best).map(([name]) => name);
      return { title: words.awards[kind], icon, winners, reason: words.awardedFor[kind](best) };
    })
    .filter(({ winners }) => winners.length > 0 && winners.length <= MOST_WINNERS);
}
