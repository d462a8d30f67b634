import { History, SkipForward, VolumeX } from "lucide";
import { useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, Icon, Prompt, Sheet, useHolder } from "../ui";
import { Between, TurnCard, useJustShown } from "./Between";
import { Card, FoundWords, type Secret } from "./Card";
import { Feed } from "./Feed";
import { Frame, SecretWord, upToDate } from "./Frame";
import { Giver } from "./Giver";
import { GuessBox } from "./GuessBox";
import { LastCard, LastCorrections } from "./LastCard";
import { Moments } from "./Moments";
import { RacePhone } from "./race/Phone";
import { answerGuess } from "./Shouts";
import { guessingPrompt, Spotlight } from "./Stage";
import { Tray } from "./Tray";
import { isRace, lastTurn, nameOf, type Table, tableOf } from "./view";
import { WordBank } from "./WordBank";

function ChosenWord({ seat, owner }: Secret) {
  const t = text.kindOf;
  const [open, setOpen] = useState(false);
  return (
    <>
      <SecretWord seat={seat} owner={owner} />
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

const Watching = ({ view }: { view: Table }) => (
  <>
    <Prompt tone={view.stage.chosen ? "marigold" : "lilac"}>{guessingPrompt(view)}</Prompt>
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

export const Phone = (props: PhoneProps) =>
  isRace(tableOf(props.seats[0])) ? <RacePhone {...props} /> : <CardPhone {...props} />;

function CardPhone({ seats: all, menu, notices, audience }: PhoneProps) {
  const t = text.kindOf;
  const { latest, seats } = upToDate(all);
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

  function body() {
    if (browsing)
      return [<Prompt key="hint">{t.browsing}</Prompt>, <Tray key="tray" seat={seat} />];
    if (!live) return <Between view={view} seats={seats} />;
    if (!giver) return <Watching view={view} />;
    if (!describing) return <Picking seat={seat} owner={owner} />;
    return (
      <Giver
        key={view.hand?.word}
        seat={seat}
        facing={!!owner}
        onGuess={(guess) => answerGuess(seat, guess)}
      />
    );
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
    <Frame
      seat={seat}
      giving={!!describing}
      wide={!!(describing || browsing || (live && !giver))}
      header={header}
      dock={audience ?? dock()}
    >
      {notices}
      {body()}
      <Moments view={view} />
    </Frame>
  );
}
