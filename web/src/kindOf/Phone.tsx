import { signal } from "@preact/signals";
import { Hand, LayoutGrid, SkipForward, VolumeX } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, classes, Icon, Prompt, ScoreStrip, Screen, SecretCard, Sheet } from "../ui";
import { Card, FoundWords, LastCard, Undo } from "./Card";
import { Feed } from "./Feed";
import { Giver } from "./Giver";
import { GuessBox } from "./GuessBox";
import { Moments } from "./Moments";
import { Example, Givers, guessingPrompt, Spotlight, TurnClock } from "./Stage";
import { Tray } from "./Tray";
import { guessers, nameOf, standings, type Table, tableOf } from "./view";
import "./Phone.css";

// Safari's keyboard hides part of the page without telling media queries.
const viewport = window.visualViewport;
const isCramped = () => !!viewport && viewport.height * viewport.scale < 450;
const cramped = signal(isCramped());
viewport?.addEventListener("resize", () => {
  cramped.value = isCramped();
});

type Secret = { seat: Connection; hidden: boolean };

function ChosenWord({ seat, hidden }: Secret) {
  const t = text.kindOf;
  const [open, setOpen] = useState(false);
  const word = <bdi class="ko-word">{tableOf(seat).hand?.word}</bdi>;
  return (
    <>
      <div class="ko-chosen grow">{hidden ? <SecretCard holdOnly>{word}</SecretCard> : word}</div>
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
          <Card seat={seat} hidden={hidden} onPicked={() => setOpen(false)} />
        </Sheet>
      )}
    </>
  );
}

const Picking = ({ seat, hidden }: Secret) => (
  <>
    <Prompt>{hidden ? text.kindOf.pickHeld : text.kindOf.pick}</Prompt>
    <Card seat={seat} hidden={hidden} />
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
    <Feed view={view} />
    <FoundWords view={view} />
  </>
);

/** Between turns. On a shared device it is also the cover before the secret. */
function Between({ view, seats }: { view: Table; seats: Connection[] }) {
  const t = text.kindOf;
  const { givers } = view.stage;
  const here = seats.map(nameOf).filter((name) => givers.includes(name));
  const passing = here.length > 0 && seats.length > here.length;
  const undoer = seats.find((seat) => may(tableOf(seat), "undo"));
  const ours = passing ? t.passTo(here) : t.yourTurn(givers.filter((name) => !here.includes(name)));
  const theirs = guessers(view).includes(view.you ?? "") ? t.getReady : t.upNext;
  return (
    <>
      <Prompt icon={passing ? Hand : undefined} tone={here.length ? "marigold" : "lilac"}>
        {here.length ? ours : theirs(givers)}
      </Prompt>
      <div class="ko-between stack">
        <Givers view={view} size={3} />
        {passing && <p class="center">{t.coverHint}</p>}
        {view.recap.length ? <LastCard view={view} /> : <Example view={view} />}
        {undoer && (
          <div class="row center">
            <Undo seat={undoer} />
          </div>
        )}
        <ScoreStrip
          wrap
          players={standings(view).map((player) => ({
            ...player,
            you: player.you && seats.length === 1,
          }))}
        />
      </div>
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
  const guessing = seats.filter((seat) => guessers(tableOf(latest)).includes(nameOf(seat)));
  const seat = giver ?? guessing[0] ?? latest;
  const view = tableOf(seat);
  const { stage } = view;
  const live = stage.phase === "describing";
  const hidden = !all.every(gives);
  const [browsedTurn, setBrowsedTurn] = useState(0);
  const browsing = giver && !live && browsedTurn === stage.turn;
  const describing = giver && live && stage.chosen;
  useEffect(mendFocus, [view.prompt, view.room.paused]);

  function body() {
    if (browsing)
      return [
        <Prompt key="hint">{t.browsing}</Prompt>,
        <Tray key="tray" board={[]} labels={view.tile_labels} />,
      ];
    if (!live) return <Between view={view} seats={seats} />;
    if (!giver) return <Watching view={view} guessing={guessing.length > 0} />;
    if (!describing) return <Picking seat={seat} hidden={hidden} />;
    return <Giver key={view.prompt} seat={seat} facing={hidden} />;
  }
  function dock() {
    if (live) return !giver && guessing.length > 0 && <GuessBox seats={guessing} first={seat} />;
    const turning = seat.isSending("turn_card");
    return (
      giver && (
        <div class="ko-ready">
          <Button icon={LayoutGrid} onClick={() => setBrowsedTurn(browsing ? 0 : stage.turn)}>
            {browsing ? t.back : t.browse}
          </Button>
          <Button
            kind="primary"
            size="large"
            disabled={turning || !may(view, "turn_card")}
            onClick={() => act(seat, { type: "turn_card" })}
          >
            {turning ? t.turning : t.turnCard}
          </Button>
        </div>
      )
    );
  }
  const header = (
    <>
      <h1 class="sr-only" tabIndex={-1}>
        {t.title}
      </h1>
      <TurnClock seat={seat} size={2.9} />
      {describing ? (
        <ChosenWord key={view.prompt} seat={seat} hidden={hidden} />
      ) : (
        <p class="grow ko-progress">
          <b>{t.turn(stage.turn, stage.turns)}</b>
          {live && <small>{t.foundCount(stage.solved.length, stage.words)}</small>}
        </p>
      )}
      <div class="row">{menu}</div>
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
