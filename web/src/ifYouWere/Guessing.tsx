import { ThumbsUp } from "lucide";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import type { Proposal } from "../protocol";
import { Button, confirm, TextEntry } from "../ui";
import { draftOf } from "./drafts";
import { Stakes, Warning } from "./pieces";
import { type AtSeat, playerOf, spent, type Table, tableOf, type Whole, who, words } from "./table";

const isSealed = ({ stage }: Table) => stage.phase === "sealed" || stage.phase === "showing";

/** A prediction of a guess, or with no text of a pass. */
const guessed =
  (text: string | null) =>
  (view: Whole): Whole => {
    const { stage, hand } = view;
    const by = view.you ?? "";
    if (hand && stage.style === "team") {
      const proposals = [...hand.proposals.filter((other) => other.by !== by), { by, text }];
      return { ...view, hand: { ...hand, proposals } };
    }
    const done = spent("guess", "pass")(view);
    if (hand && isSealed(view)) return { ...done, hand: { ...hand, sealed: text } };
    return text ? { ...done, stage: { ...stage, judging: [{ by, text }] } } : done;
  };

type Proposed = AtSeat & { proposals: Proposal[] };

function Proposals({ seat, proposals }: Proposed) {
  const view = tableOf(seat);
  return (
    <div class="stack iyw-rows" aria-live="polite">
      {proposals.map(({ by, text }) => (
        <div key={by} class="row pop">
          <span class="grow">
            {words.proposes(who(by))} <b dir="auto">{text ?? words.toPass}</b>
          </span>
          {by === view.you ? (
            <small class="muted">{words.needsSecond}</small>
          ) : (
            <Button
              kind="good"
              size="small"
              icon={ThumbsUp}
              label={words.agreeWith(by)}
              onClick={() => act(seat, { type: "second", by }, spent("guess", "pass"))}
            >
              {words.second}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}

/** `guessers` are this device's seats that may guess now. On an open floor they pass together. */
export function Guessing({ seat, guessers, proposals }: Proposed & { guessers: Connection[] }) {
  const view = tableOf(seat);
  const { phase, prize, holders, style } = view.stage;
  const { entry, verdict } = draftOf(
    view,
    "guess",
    (text) => act(seat, { type: "guess", text }, guessed(text)),
    // A name half typed when a short countdown ends is there for the next answer.
    { scope: phase === "showing" ? `card ${view.stage.turn}` : view.prompt },
  );
  const passers = phase === "floor" ? guessers : [seat];
  const passLabel = passers.length > 1 ? words.allPass : words.pass;
  const onlyBots = holders.every((name) => playerOf(view, name)?.bot);
  const pass = () => passers.map((passer) => act(passer, { type: "pass" }, guessed(null)));
  return (
    <>
      {style === "team" && <Proposals seat={seat} proposals={proposals} />}
      {verdict && <Warning>{words.ambiguous}</Warning>}
      <TextEntry label={words.yourGuess} sendLabel={words.guess} {...entry} />
      <div class="row">
        <div class="grow iyw-odds">
          <Stakes prize={prize} stake={view.hand?.stake ?? 0} />
          <small class="muted">
            {isSealed(view)
              ? phase === "showing"
                ? words.sealedUntilReveal
                : words.sealedHint
              : onlyBots
                ? words.botsCannotHear
                : words.orAloud}
          </small>
        </div>
        {style === "reverse" ? (
          <Button onClick={() => confirm(words.giveUp, words.giveUpAsk, pass)}>
            {words.giveUp}
          </Button>
        ) : (
          <Button onClick={pass}>{passLabel}</Button>
        )}
      </div>
    </>
  );
}
