/** A seat's secrets, and the ways in which a shared device gets into that seat's hands. */
import { Eye, EyeOff, Lock, Shuffle, Undo2 } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../net/act";
import type { Identity, Whisper } from "../protocol";
import { Button, classes, Icon, SecretCard, TextEntry } from "../ui";
import { draftOf } from "./drafts";
import { useKeptFocus } from "./focus";
import { CardFace } from "./Reveal";
import { mayCorrect, type Sharing } from "./sharing";
import { type AtSeat, may, nameOf, spent, tableOf, type Whole, who, words } from "./table";

export function Cover({ name, lift }: NonNullable<Sharing["cover"]>) {
  return (
    <div class="iyw-cover card card-back" tabIndex={-1} ref={useKeptFocus()}>
      <div class="panel stack" role="alert">
        <p class="iyw-name bob">
          <Icon icon={EyeOff} />
        </p>
        <h2>{words.handTo(who(name))}</h2>
        <p>{words.lookAway}</p>
      </div>
      <Button kind="accent" size="large" onClick={lift}>
        {words.uncover}
      </Button>
    </div>
  );
}

/** In the open: a button for each seat that has something to see or type in private. */
export function Takers({ seat, addressed, takers, take }: Sharing) {
  const { holders } = tableOf(seat).stage;
  const own = addressed && takers.includes(seat);
  const holding = own && holders.includes(nameOf(seat));
  const corrector = takers.find((taker) => taker !== seat && mayCorrect(tableOf(taker)));
  const rest = takers.filter((taker) => taker !== corrector && !(holding && taker === seat));
  return (
    <section class="wrap center" aria-label={words.takeDevice}>
      {holding && (
        <Button size="small" icon={Eye} onClick={() => take(seat)}>
          {words.seeCard(who(nameOf(seat)))}
        </Button>
      )}
      {corrector && (
        <Button size="small" icon={Undo2} onClick={() => take(corrector)}>
          {words.correct(who(nameOf(corrector)))}
        </Button>
      )}
      {rest.length > 0 && (
        <div>
          <div class="wrap center">
            <small class="muted">{words.takeDevice}</small>
            {rest.map((taker) => (
              <Button key={nameOf(taker)} size="small" onClick={() => take(taker)}>
                <bdi>{nameOf(taker)}</bdi>
              </Button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

export function OwnCard({ seat, card, shared }: AtSeat & { card: Identity; shared: boolean }) {
  const view = tableOf(seat);
  return (
    <div class={classes("iyw-own", view.clues.length > 0 && "iyw-known")}>
      {view.stage.phase !== "naming" && (
        <SecretCard key={card.name} owner={shared ? nameOf(seat) : undefined} holdOnly={shared}>
          <CardFace intro={words.youAre} card={card} />
        </SecretCard>
      )}
      {may(view, "trade") && (
        <Button
          size="small"
          icon={Shuffle}
          onClick={() => act(seat, { type: "trade" }, spent("trade"))}
        >
          {words.trade}
        </Button>
      )}
    </div>
  );
}

const whispered =
  (text: string) =>
  (view: Whole): Whole => ({
    ...view,
    hand: view.hand && {
      ...view.hand,
      whispers: [...view.hand.whispers, { by: view.you ?? "", text }],
    },
  });

/** It stands in the dock, so that no whisper arrives out of sight. */
export function Whispers({ whispers }: { whispers: Whisper[] }) {
  const log = useRef<HTMLDivElement>(null);
  const latest = whispers[whispers.length - 1];
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [whispers.length, latest?.text]);
  return (
    <div
      class="iyw-whispers"
      role="log"
      aria-label={words.huddle}
      tabIndex={latest ? 0 : undefined}
      ref={log}
    >
      {whispers.map(({ by, text }, index) => (
        <p key={index}>
          <Icon icon={Lock} /> <bdi class="muted">{by}</bdi> <b dir="auto">{text}</b>
        </p>
      ))}
    </div>
  );
}

export function Whispering({ seat }: AtSeat) {
  const view = tableOf(seat);
  const { entry } = draftOf(
    view,
    "whisper",
    (text) => act(seat, { type: "confer", text }, whispered(text)),
    { scope: view.stage.turn },
  );
  return (
    <section class="panel stack iyw-huddle" aria-label={words.huddle}>
      <b>
        <Icon icon={Lock} /> {words.huddleWith(who(...(view.hand?.confidants ?? [])))}
      </b>
      <TextEntry label={words.whisper} {...entry} />
    </section>
  );
}
