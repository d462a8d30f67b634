import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import { isShown } from "../leaders";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import {
  announce,
  Button,
  Choice,
  Confetti,
  classes,
  Fit,
  Prompt,
  play,
  Screen,
  speak,
} from "../ui";
import { BestFans } from "./Audience";
import { Awards } from "./Awards";
import { Chart } from "./Chart";
import { isHost, viewOf } from "./device";
import { GAMES, gameOf } from "./games";
import { Ledger, Night } from "./Ledger";
import { Podium } from "./Podium";
import { Header } from "./parts";
import { GroupsBest, Rating } from "./Rating";
import { Recap } from "./Recap";
import { headline } from "./results";
import { Show, useShow } from "./Show";
import { blocker, comingGame, LeftOut, StartButton } from "./Start";
import { standingsOf, worthOf } from "./standings";
import "./end.css";
import "./finale.css";

const t = text.app;
type Tab = keyof typeof t.tabs;
const TABS = Object.keys(t.tabs) as Tab[];
const SLIDE_MS = 9000;
const LONG_TITLE = 40;
const TV_LINES = 9;

/** The podium or the table's rating, with `children` just below it. */
export function Outcome({ view, children }: { view: View; children?: ComponentChildren }) {
  if (view.unplayed) return <p class="center muted">{t.unplayed}</p>;
  if (!view.rating) return <Podium view={view}>{children}</Podium>;
  return (
    <>
      <Rating view={view} />
      {children}
    </>
  );
}

/** Who won, with a fanfare. */
export function Winners({ seat, children }: { seat: Connection; children?: ComponentChildren }) {
  const view = viewOf(seat);
  const title = headline(view);
  useEffect(() => {
    if (!view.unplayed) play("win");
    announce(title);
    speak(title);
  }, [title]);
  return (
    <div class="stack">
      <h1 class={classes("center pop", title.length > LONG_TITLE && "long-title")}>{title}</h1>
      <Outcome view={view}>
        {view.rating && <GroupsBest view={view} />}
        {children}
      </Outcome>
      <BestFans view={view} most={5} />
    </div>
  );
}

/** With only the leaders shown, everybody else still learns their own score. */
function OwnScore({ view }: { view: View }) {
  const name = view.you ?? "";
  const score = Object.entries(view.scores).find(([account]) => account === name)?.[1];
  if (score === undefined || isShown(view, name)) return null;
  return <p class="center start-note">{text.finale.ownScore(name, worthOf(view, score))}</p>;
}

/** A TV turns the pages by itself, until somebody picks one. */
export function Results({ seats, onTv }: { seats: PhoneProps["seats"]; onTv?: boolean }) {
  const view = viewOf(seats[0]);
  const tabs = onTv ? TABS : TABS.filter((tab) => tab !== "last");
  const slides = onTv ? tabs.filter((tab) => tab !== "ledger") : tabs;
  const [picked, setPicked] = useState<Tab>();
  const [slide, setSlide] = useState(0);
  useEffect(() => {
    if (!onTv || picked) return;
    const timer = setInterval(() => setSlide((last) => last + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [picked]);
  const tab = picked ?? (slides[slide % slides.length] as Tab);
  const { LastTurn } = GAMES[gameOf(view)];
  const standings = useMemo(() => standingsOf(view), [view]);
  const most = onTv ? TV_LINES : undefined;
  const page = {
    last: <LastTurn seats={seats} />,
    chart: <Chart standings={standings} mine={seats.map((seat) => viewOf(seat).you ?? "")} />,
    recap: <Recap view={view} onTv={onTv} />,
    ledger: <Ledger seat={seats[0]} most={most} />,
    night: <Night view={view} most={most} />,
  }[tab];
  return (
    <section class="results panel stack">
      <h2 class="sr-only">{t.tabs[tab]}</h2>
      <Choice
        label={t.results}
        value={tab}
        options={tabs.map((value) => ({ value, label: t.tabs[value] }))}
        onChange={setPicked}
      />
      {onTv ? <Fit most={1.5}>{page}</Fit> : page}
    </section>
  );
}

export function End({ lead, seats, menu, notices }: PhoneProps & { lead: Connection }) {
  const view = viewOf(lead);
  const { LastTurn } = GAMES[gameOf(view)];
  const show = useShow(view);
  const frame = { wide: true, class: "lobby", header: <Header>{menu}</Header> };
  if (show.on) {
    return (
      <Screen {...frame} dock={<Button onClick={show.end}>{text.finale.skip}</Button>}>
        {notices}
        <Show seats={seats} onEnd={show.end} />
      </Screen>
    );
  }
  // A rematch that follows the head count may be another way to play.
  const { next_variant, settings } = view.room;
  const note = blocker(view) ?? (next_variant !== settings.variant && comingGame(view));
  const dock = isHost(view) ? (
    <>
      <LeftOut view={view} />
      {note && (
        <p id="start-note" class="center start-note">
          {note}
        </p>
      )}
      <div class="row">
        <StartButton seat={lead} label={t.rematch} />
        <Button
          size="small"
          disabled={lead.isSending("to_lobby")}
          onClick={() => act(lead, { type: "to_lobby" })}
        >
          {t.toLobby}
        </Button>
      </div>
    </>
  ) : (
    <Prompt>{t.hostRematches(view.room.host ?? "")}</Prompt>
  );
  return (
    <Screen key="results" {...frame} dock={dock}>
      {notices}
      <div class="columns">
        <Winners seat={lead}>
          {seats.map((seat) => (
            <OwnScore key={seat.token} view={viewOf(seat)} />
          ))}
          <Awards view={view} />
        </Winners>
        <div class="stack">
          <Results seats={seats} />
          <h2 class="sr-only">{t.tabs.last}</h2>
          <LastTurn seats={seats} />
        </div>
      </div>
      {!view.unplayed && <Confetti />}
    </Screen>
  );
}
