/** What this device remembers of the Daily. The server forgets a game after a day. */
import { keep, recall } from "../app/memory";
import { DAILY_CLUES, DAILY_PUZZLES, type PastPuzzle } from "../protocol";

export type Begun = { date: string; code: string; token: string; at: number };
export type Finished = { date: string; recap: PastPuzzle[] };
export type Scores = Record<string, number>;
type Kept = { scores: Scores; begun?: Begun; finished?: Finished };

export const MOST_POINTS = DAILY_CLUES * DAILY_PUZZLES;
/** A game that was begun just before midnight can still be finished. */
const GRACE_MS = 60 * 60 * 1000;

export const record = () => (recall("solo.daily") ?? { scores: {} }) as Kept;
const change = (part: Partial<Kept>) => keep("solo.daily", { ...record(), ...part });

/** Noon, which no change of the clocks can move to another day. */
export const noonOf = (date: string) => new Date(`${date}T12:00`);

const dateOf = (time: Date) =>
  new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()))
    .toISOString()
    .slice(0, 10);

export const today = () => dateOf(new Date());

export function daysAfter(date: string, days: number) {
  const time = noonOf(date);
  time.setDate(time.getDate() + days);
  return dateOf(time);
}

export const totalOf = (recap: PastPuzzle[]) => recap.reduce((sum, past) => sum + past.points, 0);

export function toResume(): Begun | undefined {
  const { begun } = record();
  return begun && (begun.date === today() || Date.now() - begun.at < GRACE_MS) ? begun : undefined;
}

/** Somebody who has flown west may have finished a day that has not begun here. */
export function toShow(): Finished | undefined {
  const { finished, scores } = record();
  return today() in scores ? finished : undefined;
}

export const noteBegun = (begun?: Begun) => change({ begun });

export function noteFinished(finished: Finished) {
  const scores = { [finished.date]: totalOf(finished.recap), ...record().scores };
  change({ scores, finished, begun: undefined });
}

function streakUpTo(scores: Scores, date: string) {
  let days = 0;
  while (daysAfter(date, -days) in scores) days++;
  return days;
}

/** Yesterday's streak stands until today is over. */
export const streak = (scores: Scores) =>
  streakUpTo(scores, today()) || streakUpTo(scores, daysAfter(today(), -1));

export function longestStreak(scores: Scores) {
  const lastDays = Object.keys(scores).filter((date) => !(daysAfter(date, 1) in scores));
  return Math.max(0, ...lastDays.map((date) => streakUpTo(scores, date)));
}
