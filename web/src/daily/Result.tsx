import { Share2, Sunrise } from "lucide";
import { useEffect } from "preact/hooks";
import { CopyLink, useAddress } from "../app/Invite";
import { Fold } from "../Fold";
import { DAILY_CLUES, type PastPuzzle } from "../protocol";
import { text } from "../text";
import { Button, Confetti, classes, openSheet, play } from "../ui";
import { Streak } from "./Cover";
import { useNow } from "./clock";
import { Frame } from "./Frame";
import {
  daysAfter,
  type Finished,
  longestStreak,
  MOST_POINTS,
  noonOf,
  record,
  type Scores,
  streak,
  today,
  totalOf,
} from "./record";

const t = text.daily;
const SQUARES = { spent: "🟨", found: "🟩", missed: "🟥", spare: "⬜" };
const VERDICTS = [
  [MOST_POINTS, "perfect"],
  [18, "great"],
  [13, "good"],
  [7, "fair"],
] as const;

const secondsOf = (date: string) => noonOf(date).getTime() / 1000;

/** What became of each clue. It says nothing of the secret, so it can be shared. */
const squaresOf = ({ tries, points }: PastPuzzle) =>
  Array.from({ length: DAILY_CLUES }, (_, place): keyof typeof SQUARES => {
    if (!points) return place === DAILY_CLUES - 1 ? "missed" : "spent";
    return place < tries.length ? "spent" : place === tries.length ? "found" : "spare";
  });

function share({ date, recap }: Finished, days: number, address: string) {
  const message = [
    t.shared(secondsOf(date), totalOf(recap), MOST_POINTS),
    ...recap.map((past) => squaresOf(past).reduce((row, square) => row + SQUARES[square], "")),
    ...(days > 1 ? [`🔥 ${t.streak(days)}`] : []),
    `${address}#daily`,
  ].join("\n");
  const byCopying = () =>
    openSheet(
      t.share,
      <>
        <p class="daily-shared panel">{message}</p>
        <p>{t.shareHint}</p>
        <CopyLink link={message} label={t.copy} done={t.copied} />
      </>,
      "room",
    );
  // Plain HTTP has no Web Share, and nor have most laptops.
  if (!navigator.share) return byCopying();
  navigator.share({ text: message }).catch(({ name }) => name === "AbortError" || byCopying());
}

const Grid = ({ recap }: { recap: PastPuzzle[] }) => (
  <div class="daily-grid">
    {recap.map((past) => (
      <div
        key={past.number}
        role="img"
        aria-label={
          past.points ? t.solvedRow(past.number, past.tries.length + 1) : t.missedRow(past.number)
        }
      >
        {squaresOf(past).map((square, place) => (
          <i key={place} class={`daily-${square} pop`}>
            {square === "found" ? past.points : square === "missed" && "×"}
          </i>
        ))}
      </div>
    ))}
  </div>
);

const Week = ({ date, scores }: { date: string; scores: Scores }) => (
  <ol class="daily-week" aria-label={t.week}>
    {[-6, -5, -4, -3, -2, -1, 0].map((days) => {
      const day = daysAfter(date, days);
      return (
        <li key={day}>
          <small class="muted">{t.weekday(secondsOf(day))}</small>
          <b class={classes(day in scores && (days ? "tone-teal" : "tone-marigold"))}>
            {scores[day] ?? <span class="sr-only">{t.notPlayed}</span>}
          </b>
        </li>
      );
    })}
  </ol>
);

export function Result({ date, recap, onNext }: Finished & { onNext: () => void }) {
  const now = useNow();
  const address = useAddress();
  const { scores } = record();
  const [points, days] = [totalOf(recap), streak(scores)];
  const others = Object.keys(scores).filter((day) => day !== date);
  const isBest = others.length > 0 && others.every((day) => (scores[day] as number) < points);
  const verdict = VERDICTS.find(([least]) => points >= least)?.[1] ?? "tough";
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 60_000);
  const stats = {
    played: Object.keys(scores).length,
    longest: longestStreak(scores),
    best: Math.max(...Object.values(scores)),
  };
  useEffect(() => play("win"), []);
  const dock = (
    <>
      {today() in scores ? (
        <p class="center muted">{t.nextIn(Math.floor(minutes / 60), minutes % 60)}</p>
      ) : (
        <Button kind="good" icon={Sunrise} onClick={onNext}>
          {t.playNext}
        </Button>
      )}
      <Button
        kind="primary"
        size="large"
        icon={Share2}
        onClick={() => share({ date, recap }, days, address)}
      >
        {t.share}
      </Button>
    </>
  );
  return (
    <Frame dock={dock}>
      <section class="daily-result panel stack center">
        <div>
          <p class="muted">{t.date(secondsOf(date))}</p>
          <h2>{isBest && verdict !== "perfect" ? t.newBest : t.verdicts[verdict]}</h2>
        </div>
        <div class="daily-score">
          <p>
            <b class="pop">{points}</b> {t.outOf(MOST_POINTS)}
          </p>
          <Grid recap={recap} />
        </div>
      </section>
      <section class="panel stack">
        {days > 0 && (
          <p class="center">
            <Streak>{t.streak(days)}</Streak>
          </p>
        )}
        <Week date={date} scores={scores} />
        <dl class="daily-stats">
          {(Object.keys(stats) as (keyof typeof stats)[]).map((name) => (
            <div key={name}>
              <dt class="muted">{t.stats[name]}</dt>
              <dd>{stats[name]}</dd>
            </div>
          ))}
        </dl>
      </section>
      {/* Folded away, so that a picture of this screen spoils nothing either. */}
      <Fold title={t.answers}>
        <ol class="daily-secrets">
          {recap.map(({ number, secret }) => (
            <li key={number}>{secret}</li>
          ))}
        </ol>
      </Fold>
      {(isBest || verdict === "great" || verdict === "perfect") && <Confetti />}
    </Frame>
  );
}
