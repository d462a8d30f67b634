import { Flame } from "lucide";
import { text } from "../text";
import { Art, Button, Icon } from "../ui";
import { useNow } from "./clock";
import { MOST_POINTS, record, streak, toResume, toShow, totalOf } from "./record";
import "./Cover.css";

const t = text.coverDaily;

export const Streak = ({ children }: { children: string }) => (
  <b class="daily-streak piece tone-marigold">
    <Icon icon={Flame} /> {children}
  </b>
);

const Calendar = () => (
  <Art>
    <g transform="translate(30 12) rotate(-4)">
      <rect y="8" width="96" height="88" rx="14" fill="#2a1b3d" />
      <rect y="2" width="96" height="88" rx="14" fill="#fffdf8" />
      <path d="M0 28V16Q0 2 14 2h68q14 0 14 14v12z" fill="#f7735c" />
      <path d="M26-4v14M70-4v14" stroke-width="6" />
      <text x="48" y="77" fill="#2a1b3d" stroke="none" font-size="50" text-anchor="middle">
        {new Date().getDate()}
      </text>
    </g>
  </Art>
);

/** The Daily on the home page. */
export function Cover({ onOpen }: { onOpen: () => void }) {
  useNow();
  const finished = toShow();
  const stage = toResume() ? "begun" : finished ? "done" : "new";
  const days = streak(record().scores);
  const points = totalOf(finished?.recap ?? []);
  const label = { new: t.play, begun: t.resume, done: t.score(points, MOST_POINTS) }[stage];
  return (
    <div class="daily-cover panel row tone-teal">
      <div class="daily-art bob">
        <Calendar />
      </div>
      <div class="grow">
        <h2>{t.title}</h2>
        {days > 0 ? <Streak>{t.days(days)}</Streak> : <p>{t.pitch}</p>}
      </div>
      <Button
        kind={stage === "done" ? "plain" : "primary"}
        aria-label={t.opens(t.title, label)}
        onClick={onOpen}
      >
        {label}
      </Button>
    </div>
  );
}
