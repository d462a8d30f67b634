import { Lock, ThumbsUp } from "lucide";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import { Button, Icon, TextEntry } from "../ui";
import { draftOf } from "./drafts";
import { Stakes, Warning } from "./pieces";
import {
  type AtSeat,
  accountOf,
  nameOf,
  playerOf,
  spent,
  type Table,
  tableOf,
  who,
  words,
} from "./table";

/** A prediction of a guess, or with no text of a pass. */
const guessed =
  (text: string | null) =>
  (view: Table): Table => {
    const { stage, hand } = view;
    const by = view.you ?? "";
    if (hand && stage.phase === "huddle") {
      const proposals = [...hand.proposals.filter((other) => other.by !== by), { by, text }];
      return { ...view, hand: { ...hand, proposals } };
    }
    const done = spent("guess", "pass")(view);
    if (hand && stage.phase === "sealed") return { ...done, hand: { ...hand, sealed: text } };
    return text ? { ...done, stage: { ...stage, judging: [{ by, text }] } } : done;
  };

function Proposals({ seat }: AtSeat) {
  const view = tableOf(seat);
  return (
    <div class="stack iyw-rows" aria-live="polite">
      {view.hand?.proposals.map(({ by, text }) => (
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
export function Guessing({ seat, guessers }: AtSeat & { guessers: Connection[] }) {
  const view = tableOf(seat);
  const { phase, prize, stake, holders, style } = view.stage;
  const { entry, verdict } = draftOf(view, "guess", (text) =>
    act(seat, { type: "guess", text }, guessed(text)),
  );
  const passers = phase === "floor" ? guessers : [seat];
  const passLabel = passers.length > 1 ? words.allPass : words.pass;
  const onlyBots = holders.every((name) => playerOf(view, name)?.bot);
  const pass = () => passers.map((passer) => act(passer, { type: "pass" }, guessed(null)));
  return (
    <>
      {phase === "huddle" && <Proposals seat={seat} />}
      {verdict && <Warning>{words.ambiguous}</Warning>}
      <TextEntry label={words.yourGuess} sendLabel={words.guess} {...entry} />
      <div class="row">
        <div class="grow iyw-odds">
          <Stakes
            prize={prize}
            stake={Math.min(stake, view.scores[accountOf(view, nameOf(seat))] ?? 0)}
          />
          <small class="muted">
            {phase === "sealed"
              ? words.sealedHint
              : onlyBots
                ? words.botsCannotHear
                : words.orAloud}
          </small>
        </div>
        <Button onClick={pass}>{style === "reverse" ? words.giveUp : passLabel}</Button>
      </div>
    </>
  );
}

export function Conferring({ seat }: AtSeat) {
  const view = tableOf(seat);
  const { entry } = draftOf(view, "whisper", (text) =>
    act<Table>(seat, { type: "confer", text }, (seen) => ({
      ...seen,
      hand: seen.hand && {
        ...seen.hand,
        whispers: [...seen.hand.whispers, { by: seen.you ?? "", text }],
      },
    })),
  );
  const { teams, holders } = view.stage;
  const side = teams.find((team) => team.members.includes(nameOf(seat)))?.members ?? holders;
  const mates = side.filter((name) => name !== view.you && name !== view.stage.lead);
  return (
    <section class="panel stack iyw-huddle" aria-label={words.huddle}>
      <b>
        <Icon icon={Lock} /> {mates.length ? words.huddleWith(who(...mates)) : words.huddle}
      </b>
      <div role="log">
        {view.hand?.whispers.map(({ by, text }, index) => (
          <p key={index}>
            <bdi class="muted">{by}</bdi> <b dir="auto">{text}</b>
          </p>
        ))}
      </div>
      <TextEntry label={words.whisper} {...entry} />
    </section>
  );
}
