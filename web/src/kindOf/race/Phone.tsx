import { Laugh, PartyPopper, Shuffle, VolumeX } from "lucide";
import { useState } from "preact/hooks";
import type { PhoneProps } from "../../game";
import { act, may } from "../../net/act";
import type { Connection } from "../../net/connection";
import { MAX_TEXT, type Remark } from "../../protocol";
import { accountName, text } from "../../text";
import {
  Button,
  Choice,
  classes,
  closeSheet,
  closing,
  Icon,
  openSheet,
  Prompt,
  play,
  TextEntry,
  useHolder,
  useSceneState,
} from "../../ui";
import { Board } from "../Board";
import { type Secret, Words } from "../Card";
import { Feed, replyTo } from "../Feed";
import { Frame, SecretWord, upToDate } from "../Frame";
import { Gestures } from "../Gestures";
import { Giver } from "../Giver";
import { LastCard } from "../LastCard";
import { Moments } from "../Moments";
import { Scores } from "../Scores";
import { Example } from "../Stage";
import { labelOf } from "../tiles";
import { nameOf, type Table, tableOf } from "../view";
import { WordBank } from "../WordBank";
import { type Laughing, useLaughing } from "./laughs";
import { Finders, racePrompt } from "./parts";
import { GoodTries, revealPrompt, type Show, TheWord, useShow, WhoGotIt } from "./Reveal";

/** The header has the player's own score, wherever they stand. */
const LEADERS = 10;

function Picking({ seat, owner }: Secret) {
  const t = text.kindOfParty;
  const view = tableOf(seat);
  const partners = view.stage.givers.filter((name) => name !== view.you);
  const pick = partners.length ? t.pickWith(partners) : t.pick;
  return (
    <>
      <Prompt>{owner ? text.kindOf.pickHeld : pick}</Prompt>
      <section class="stack ko-card ko-offer" aria-label={t.yourWords}>
        <Words seat={seat} owner={owner} onPick={(word) => act(seat, { type: "choose", word })} />
        <Button
          size="small"
          icon={Shuffle}
          disabled={!may(view, "trade") || seat.isSending("trade")}
          onClick={() => act(seat, { type: "trade" })}
        >
          {text.kindOf.trade}
        </Button>
      </section>
      <p class="center muted">{t.pickHint}</p>
      <p class="center">
        <Icon icon={VolumeX} /> {text.kindOf.silence}
      </p>
    </>
  );
}

const Waiting = ({ view, shared }: { view: Table; shared: boolean }) => (
  <>
    <Prompt tone="lilac">{racePrompt(view)}</Prompt>
    <div class="ko-between stack">
      {view.recap.length ? <LastCard view={view} /> : <Example view={view} />}
      {!view.recap.length && <p class="center">{text.kindOfParty.firstTurn}</p>}
      <Scores view={view} most={LEADERS} shared={shared} />
    </div>
  </>
);

function Racing({ seat, laughing }: { seat: Connection; laughing: Laughing }) {
  const t = text.kindOfParty;
  const view = tableOf(seat);
  const { finders } = view.stage;
  const place = finders.indexOf(view.you ?? "") + 1;
  const credit = (tile: string) =>
    act<Table>(seat, { type: "credit", tile }, (seen) => ({
      ...seen,
      hand: seen.hand && { ...seen.hand, credited: tile },
    }));
  return (
    <>
      {place ? (
        <Prompt tone="teal" icon={PartyPopper}>
          {t.youHaveIt(place)}
        </Prompt>
      ) : (
        <Prompt tone={finders.length ? "coral" : "marigold"}>{racePrompt(view)}</Prompt>
      )}
      <Board
        board={view.board}
        labels={view.tile_labels}
        marked={view.hand?.credited}
        onTap={may(view, "credit") ? credit : undefined}
      />
      <Finders view={view} />
      {!place && <WordBank view={view} />}
      <Feed view={view} mayTap={laughing.may} onGuess={laughing.at} />
    </>
  );
}

const Reveal = ({ show, laughing }: { show: Show; laughing: Laughing }) => (
  <>
    <Prompt tone="lilac">{revealPrompt(show)}</Prompt>
    <TheWord {...show} />
    <GoodTries view={show.view} laughing={laughing} />
    <WhoGotIt {...show} />
    {show.race.board.length > 0 && <Board board={show.race.board} labels={show.view.tile_labels} />}
  </>
);

type Miss = { guess: string; close: boolean };

function verdictOn({ guess, close }: Miss, { feed }: Table) {
  const said = feed.filter((remark) => remark.text === guess).pop();
  const reply = said && replyTo(feed, said);
  if (close) return text.kindOfParty.close(guess);
  return reply ? text.kindOf.says(guess, text.kindOf.gestured[reply]) : text.kindOf.wrong(guess);
}

/** Nothing typed is shown before the server's verdict, since it may be the word. */
function GuessBox({ seat, laughing }: { seat: Connection; laughing: Laughing }) {
  const t = text.kindOfParty;
  const view = tableOf(seat);
  const [miss, setMiss] = useSceneState<Miss | null>(null);
  async function guess(guess: string) {
    const { verdict } = await act(seat, { type: "guess", text: guess });
    if (verdict === "close") play("join");
    if (verdict && verdict !== "right") setMiss({ guess, close: verdict === "close" });
  }
  if (view.stage.finders.includes(view.you ?? "")) {
    const tile = view.hand?.credited;
    const thanks = tile ? t.credited(labelOf(view.tile_labels, tile)) : t.whichTile;
    const mayLaugh = view.feed.some((remark) => remark.text && laughing.may(remark));
    return (
      <p class="ko-verdict tone-marigold center" role="status">
        {mayLaugh && (tile || !view.board.length) ? t.laughHint : thanks}
      </p>
    );
  }
  return (
    <>
      <div role="status">
        <p
          key={miss?.guess}
          class={classes("ko-verdict", miss && "shake", miss?.close && "tone-marigold")}
        >
          {miss ? verdictOn(miss, view) : t.typeIt}
        </p>
      </div>
      <TextEntry
        label={text.kindOf.yourGuess}
        sendLabel={text.kindOf.guess}
        maxLength={MAX_TEXT}
        disabled={!may(view, "guess")}
        onSend={guess}
      />
    </>
  );
}

const answerGuess = (seat: Connection, guess: Remark, laughing: Laughing) =>
  openSheet(
    guess.text ?? "",
    <>
      <div class="ko-bar">
        <Gestures seat={seat} at={guess.id} onDone={closeSheet} />
      </div>
      <Button
        kind="accent"
        icon={Laugh}
        disabled={!laughing.may(guess)}
        onClick={closing(() => laughing.at(guess))}
      >
        {text.kindOfParty.laugh}
      </Button>
    </>,
  );

/** A shared device shows one seat's screen: the giver's, or that of whoever takes it from them. */
export function RacePhone({ seats: all, menu, notices, audience }: PhoneProps) {
  const t = text.kindOfParty;
  const { latest, seats } = upToDate(all);
  const { givers, guessers, finders, turn } = tableOf(latest).stage;
  const among = (names: string[]) => seats.filter((seat) => names.includes(nameOf(seat)));
  const giving = among(givers);
  const guessing = among(guessers);
  const [taken, setTaken] = useState({ turn: 0, name: "" });
  const [holder] = taken.turn === turn ? among([taken.name]) : [];
  const unfinished = guessing.find((seat) => !finders.includes(nameOf(seat)));
  const seat = holder ?? giving[0] ?? unfinished ?? guessing[0] ?? latest;
  const view = tableOf(seat);
  const { stage } = view;
  const gives = giving.includes(seat);
  const racing = stage.phase === "racing";
  const owner = giving.length === all.length ? undefined : text.kindOf.both(giving.map(nameOf));
  const players = [...giving, ...guessing].map(nameOf);
  const show = useShow(seat);
  const laughing = useLaughing(seat);
  useHolder(nameOf(seat));

  function body() {
    if (show) return <Reveal show={show} laughing={laughing} />;
    if (!gives && !racing) return <Waiting view={view} shared={all.length > 1} />;
    if (!gives) return <Racing seat={seat} laughing={laughing} />;
    if (!racing) return <Picking seat={seat} owner={owner} />;
    const onGuess = (guess: Remark) => answerGuess(seat, guess, laughing);
    return <Giver seat={seat} facing={!!owner} onGuess={onGuess} />;
  }
  const passing = racing && guessing.length > 0 && players.length > 1;
  const typing = racing && guessing.includes(seat);
  const dock = (passing || typing) && (
    <>
      {passing && (
        <div class="ko-passing">
          {" "}
          <Choice
            label={t.whoseGo}
            value={nameOf(seat)}
            options={players.map((name) => ({ value: name, label: <bdi>{name}</bdi> }))}
            onChange={(name) => setTaken({ turn, name })}
          />
        </div>
      )}
      {typing && <GuessBox seat={seat} laughing={laughing} />}
    </>
  );
  const header = (
    <>
      {gives && racing ? (
        <SecretWord seat={seat} owner={owner} />
      ) : (
        <p class="grow ko-progress">
          <b>{text.kindOf.turn(stage.turn, stage.turns)}</b>
          <OwnScore view={view} />
        </p>
      )}
      {menu}
    </>
  );
  return (
    <Frame
      seat={seat}
      giving={gives && racing}
      wide={racing}
      header={header}
      dock={audience ?? dock}
    >
      {notices}
      {body()}
      <Moments view={view} />
    </Frame>
  );
}

function OwnScore({ view: { stage, scores, you, fan } }: { view: Table }) {
  const name = you ?? "";
  const team = stage.teams.find(({ members }) => members.includes(name))?.name;
  const score = scores[team ?? name];
  if (score === undefined || fan) return null;
  const says = team ? text.kindOfParty.teamScore(accountName(team), score) : text.app.points(score);
  return <small>{says}</small>;
}
