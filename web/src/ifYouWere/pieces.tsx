import { Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { CHIPS_BY_ROUND, WINNING_CHIPS } from "../protocol";
import { Avatar, Clock, Icon } from "../ui";
import { type AtSeat, playerOf, type Table, tableOf, who, words } from "./table";

export function Face({ view, name, size }: { view: Table; name: string; size: number }) {
  const gone = view.left.find((leaver) => leaver.name === name);
  const player = gone ? { ...gone, away: false } : playerOf(view, name);
  return <Avatar seed={player?.avatar ?? 0} bot={player?.bot} away={player?.away} size={size} />;
}

export function Countdown({ seat, size }: AtSeat & { size?: number }) {
  const { stage, room } = tableOf(seat);
  const { deadline } = stage;
  const totalMs = useMemo(() => seat.msLeft(deadline ?? 0), [deadline]);
  if (deadline === null) return null;
  return (
    <Clock
      msLeft={() => seat.msLeft(deadline)}
      totalMs={totalMs}
      paused={room.paused}
      silent={stage.phase === "reveal"}
      size={size}
    />
  );
}

export const Stakes = ({ prize, stake }: { prize: number; stake: number }) => (
  <p class="wrap center iyw-stakes">
    <span class="iyw-tag tone-teal">
      <Icon icon={Check} /> {words.wins(prize)}
    </span>
    <span class="iyw-tag tone-coral">
      <Icon icon={X} /> {words.costs(stake)}
    </span>
  </p>
);

export const Warning = ({ children }: { children: ComponentChildren }) => (
  <div class="iyw-note tone-coral shake row" role="alert">
    {children}
  </div>
);

export function Question({ view }: { view: Table }) {
  const { question, asker, answerer } = view.stage;
  if (!question) return null;
  return (
    <p key={question} class="iyw-question piece tone-lilac pop" aria-live="polite">
      {asker && answerer && asker !== answerer && (
        <small class="ellipsis">{words.asks(who(asker), who(answerer))}</small>
      )}
      <bdi>{question}</bdi>
      {answerer && answerer !== view.you && (
        <span class="iyw-thinking row" aria-hidden="true">
          <Face view={view} name={answerer} size={1.75} />
          <i />
          <i />
          <i />
        </span>
      )}
    </p>
  );
}

export function SpecialCard({ view }: { view: Table }) {
  if (!view.stage.special) return null;
  const title = words.specials[view.stage.special];
  const meaning = words.specialHints[view.stage.special];
  return (
    <p key={title} class="iyw-note piece tone-marigold pop" role="status">
      <b>{title}</b> {meaning}
    </p>
  );
}

/** Where the game stands, the nearest thing first. */
export function progress({ stage }: Table) {
  const { style, phase, round, turn, turns } = stage;
  if (style === "party" || style === "together") {
    if (phase === "writing") return { now: words.writeNow, further: "" };
    const answers = stage.answers || CHIPS_BY_ROUND.length;
    const further = stage.revealed ? "" : words.answerNumber(round, answers);
    return { now: words.cardNumber(turn, turns ?? turn), further };
  }
  const inRounds = stage.style === "interview" || stage.style === "team";
  const toTarget = stage.pot !== null && stage.turns === null;
  const [now, ...further] = [
    inRounds && words.round(stage.round),
    words.turn(stage.turn, stage.turns),
    toTarget && words.target(WINNING_CHIPS),
  ].filter(Boolean);
  return { now, further: further.join(" · ") };
}
