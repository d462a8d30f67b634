import { useEffect, useMemo, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { announce, Button, Choice, Confetti, classes, Fit, Prompt, play, Screen } from "../ui";
import { Chart } from "./Chart";
import { isHost, viewOf } from "./device";
import { GAMES, gameOf } from "./games";
import { Ledger, Night } from "./Ledger";
import { Podium } from "./Podium";
import { Header } from "./parts";
import { Recap } from "./Recap";
import { headline } from "./results";
import { blocker, LeftOut, StartButton } from "./Start";
import { standingsOf } from "./standings";
import "./end.css";

const t = text.app;
type Tab = keyof typeof t.tabs;
const TABS = Object.keys(t.tabs) as Tab[];
const SLIDE_MS = 9000;
const LONG_TITLE = 40;
const TV_LINES = 9;

/** Who won, with a fanfare. */
export function Winners({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const title = headline(view);
  useEffect(() => {
    if (!view.unplayed) play("win");
    announce(title);
  }, [title]);
  return (
    <div class="stack">
      <h1 class={classes("center pop", title.length > LONG_TITLE && "long-title")}>{title}</h1>
      <Podium view={view} />
    </div>
  );
}

/** A TV turns the pages by itself, until somebody picks one. */
export function Results({ seats, onTv }: { seats: PhoneProps["seats"]; onTv?: boolean }) {
  const view = viewOf(seats[0]);
  const tabs = onTv ? TABS : TABS.slice(1);
  const [picked, setPicked] = useState<Tab>();
  const [slide, setSlide] = useState(0);
  useEffect(() => {
    if (!onTv || picked) return;
    const timer = setInterval(() => setSlide((last) => last + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [picked]);
  const tab = picked ?? (tabs[slide % tabs.length] as Tab);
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
  const dock = isHost(view) ? (
    <>
      <LeftOut view={view} />
      {blocker(view) && (
        <p id="start-note" class="center start-note">
          {blocker(view)}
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
    <Screen wide class="lobby" header={<Header>{menu}</Header>} dock={dock}>
      {notices}
      <div class="columns">
        <div class="stack">
          <Winners seat={lead} />
          <h2 class="sr-only">{t.tabs.last}</h2>
          <LastTurn seats={seats} />
        </div>
        <Results seats={seats} />
      </div>
      {!view.unplayed && <Confetti />}
    </Screen>
  );
}
