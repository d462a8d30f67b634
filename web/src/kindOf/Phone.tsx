import { signal } from "@preact/signals";
import { History, SkipForward, VolumeX } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, classes, Icon, Prompt, Screen, SecretCard, Sheet, useHolder } from "../ui";
import { Between, TurnCard, useJustShown } from "./Between";
import { Card, FoundWords, type Secret } from "./Card";
import { Feed } from "./Feed";
import { Giver } from "./Giver";
import { GuessBox } from "./GuessBox";
import { LastCard, LastCorrections } from "./LastCard";
import { Moments } from "./Moments";
import { guessingPrompt, Spotlight, TurnClock } from "./Stage";
import { Tray } from "./Tray";
import { lastTurn, nameOf, type Table, tableOf } from "./view";
import { WordBank } from "./WordBank";
import "./Phone.css";

// Safari's keyboard hides part of the page without telling media queries.
const viewport = window.visualViewport;
const isCramped = () => !!viewport && viewport.height * viewport.scale < 450;
const cramped = signal(isCramped());
viewport?.addEventListener("resize", () => {
  cramped.value = isCramped();
});

function ChosenWord({ seat, owner }: Secret) {
  const t = text.kindOf;
  const [open, setOpen] = useState(false);
  const word = <bdi class="ko-word">{tableOf(seat).hand?.word}</bdi>;
  return (
    <>
      <div class="ko-chosen grow">
        {owner ? (
          <SecretCard owner={owner} holdOnly>
            {word}
          </SecretCard>
        ) : (
          word
        )}
      </div>
      <Button
        class="ko-switch"
        icon={SkipForward}
        label={t.otherWord}
        onClick={() => setOpen(true)}
      >
        {t.switchShort}
      </Button>
      {open && (
        <Sheet title={t.otherWord} onClose={() => setOpen(false)}>
          <p>{t.skipHint}</p>
          <Card seat={seat} owner={owner} onPicked={() => setOpen(false)} />
        </Sheet>
      )}
    </>
  );
}

const Picking = ({ seat, owner }: Secret) => (
  <>
    <Prompt>{owner ? text.kindOf.pickHeld : text.kindOf.pick}</Prompt>
    <Card seat={seat} owner={owner} />
    <p class="center">
      <Icon icon={VolumeX} /> {text.kindOf.silence}
    </p>
  </>
);

const Watching = ({ view, guessing }: { view: Table; guessing: boolean }) => (
  <>
    <Prompt tone={view.stage.chosen ? "marigold" : "lilac"}>
      {guessing ? guessingPrompt(view) : text.kindOf.watching(view.stage.givers)}
    </Prompt>
    <Spotlight view={view} />
    <WordBank view={view} />
    <Feed view={view} />
    <FoundWords view={view} />
  </>
);

/** The last card can still be read, and its points put right, during the next turn. */
function LookBack({ view, seats }: { view: Table; seats: Connection[] }) {
  const [open, setOpen] = useState(false);
  const t = text.kindOf;
  const title = t.turn(lastTurn(view)?.number ?? 0, view.stage.turns);
  return (
    <>
      <Button icon={History} label={t.lastCard} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} lasts="screen" onClose={() => setOpen(false)}>
          <LastCard view={view} />
          <LastCorrections seats={seats} />
        </Sheet>
      )}
    </>
  );
}

/** When the focused control has gone, hand focus to what the player needs next. */
function mendFocus() {
  if (!document.activeElement?.matches("body, .ko h1")) return;
  // On a touch screen, focusing the box would raise the keyboard over the board unasked.
  const box = matchMedia("(pointer: fine)").matches && document.querySelector(".ko footer input");
  ((box || document.querySelector(".ko h1")) as HTMLElement | null)?.focus();
}

export function Phone({ seats: all, menu, notices }: PhoneProps) {
  const t = text.kindOf;
  // Each seat has its own connection, so one may be a moment behind another.
  const turnOf = (seat: Connection) => seat.view.value?.stage?.turn ?? 0;
  const latest = all.reduce((a, b) => (turnOf(b) > turnOf(a) ? b : a));
  const seats = all.filter((seat) => turnOf(seat) === turnOf(latest));
  const gives = (seat: Connection) => tableOf(latest).stage.givers.includes(nameOf(seat));
  const giver = seats.find(gives);
  const guessing = seats.filter((seat) => tableOf(latest).stage.guessers.includes(nameOf(seat)));
  const [typistName, setTypist] = useState("");
  const typist = guessing.find((seat) => nameOf(seat) === typistName) ?? guessing[0];
  const seat = giver ?? typist ?? latest;
  const view = tableOf(seat);
  const { stage } = view;
  const live = stage.phase === "describing";
  const owner = all.every(gives) ? undefined : t.both(seats.filter(gives).map(nameOf));
  useHolder(live || all.length === 1 ? nameOf(seat) : null);
  const justShown = useJustShown(view);
  const [browsedTurn, setBrowsedTurn] = useState(0);
  const browsing = giver && !live && browsedTurn === stage.turn;
  const describing = giver && live && stage.chosen;
  useEffect(mendFocus, [view.prompt, view.room.paused]);

  function body() {
    if (browsing)
      return [<Prompt key="hint">{t.browsing}</Prompt>, <Tray key="tray" seat={seat} />];
    if (!live) return <Between view={view} seats={seats} />;
    if (!giver) return <Watching view={view} guessing={guessing.length > 0} />;
    if (!describing) return <Picking seat={seat} owner={owner} />;
    return <Giver key={view.hand?.word} seat={seat} facing={!!owner} />;
  }
  function dock() {
    if (live)
      return !giver && typist && <GuessBox seats={guessing} seat={typist} onTypist={setTypist} />;
    const onBrowse = () => setBrowsedTurn(browsing ? 0 : stage.turn);
    return (
      giver && <TurnCard seat={giver} wait={justShown} browsing={!!browsing} onBrowse={onBrowse} />
    );
  }
  const header = (
    <>
      <h1 class="sr-only" tabIndex={-1}>
        {t.title}
      </h1>
      <TurnClock seat={seat} size={2.9} />
      {describing ? (
        <ChosenWord seat={seat} owner={owner} />
      ) : (
        <p class="grow ko-progress">
          <b>{t.turn(stage.turn, stage.turns)}</b>
          {live && <small>{t.foundCount(stage.solved.length, stage.words)}</small>}
        </p>
      )}
      <div class="row">
        {live && !describing && view.recap.length > 0 && <LookBack view={view} seats={seats} />}
        {menu}
      </div>
    </>
  );
  return (
    <Screen
      class={classes("ko", describing && "ko-giving", cramped.value && "ko-cramped")}
      wide={describing || browsing || (live && !giver)}
      header={header}
      dock={dock()}
    >
      {notices}
      {body()}
      <Moments view={view} />
    </Screen>
  );
}
