import { Bot, CircleHelp, DoorOpen, Pencil, Tv } from "lucide";
import { useState } from "preact/hooks";
import { PrintButton } from "../decks";
import { requestJson } from "../net/http";
import { language, text } from "../text";
import { Button, Logo, Screen, SoundSwitch, ThemeSwitch } from "../ui";
import { complain, useAttempt } from "./attempt";
import { Ask, CodeEntry } from "./entries";
import { GAME_IDS, type GameId, SOLO } from "./games";
import { stopped } from "./hosting";
import { LanguagePicker } from "./Language";
import { keep, type Opened, recall, type SavedSeat, savedSeats, saveSeat } from "./memory";
import { GameBanner } from "./parts";
import { go } from "./route";
import { StopButton, Stopped } from "./Stop";
import { closeSheet, openIntro, openSheet, Sheets } from "./sheets";
import "./home.css";

const t = text.app;

async function openRoom(json: { game: GameId; name?: string; bots?: number; start?: boolean }) {
  const made = await requestJson<SavedSeat & Opened>("api/rooms", {
    json: { ...json, auto_variant: true, lang: language, after: recall("lastOpened") },
  });
  keep("lastOpened", { code: made.code, invitation: made.invitation });
  if (json.name) saveSeat(made.code, { ...made, solo: json.start });
  else keep(`screen.${made.code}`, made.token);
  go(made.code, !json.name);
}

function OpenRoom(props: Parameters<typeof Button>[0] & { room: Parameters<typeof openRoom>[0] }) {
  const { room, ...button } = props;
  const { attempt, busy } = useAttempt();
  const open = () => attempt(() => openRoom(room).catch(complain));
  return <Button aria-busy={busy} onClick={open} {...button} />;
}

function askName(initial: string | null, then: (name: string) => unknown) {
  async function send(name: string) {
    await then(name);
    keep("name", name);
    closeSheet();
  }
  openSheet(t.askName, <Ask label={t.yourName} sendLabel={t.go} initial={initial} onSend={send} />);
}

function GameBox({ game, name }: { game: GameId; name: string | null }) {
  const title = t.titles[game];
  const host = { kind: "primary", "aria-label": t.hostGame(title), children: t.host } as const;
  return (
    <GameBanner game={game}>
      {" "}
      <div class="game-ways">
        {name ? (
          <OpenRoom {...host} room={{ game, name }} />
        ) : (
          <Button {...host} onClick={() => askName(null, (name) => openRoom({ game, name }))} />
        )}
        <OpenRoom
          aria-label={t.playGameNow(title)}
          room={{ game, name: name ?? t.defaultName, bots: 2, start: true }}
        >
          {t.playNow}
        </OpenRoom>
        <Button icon={CircleHelp} label={t.howToPlay} onClick={() => openIntro(game)} />
      </div>
    </GameBanner>
  );
}

function offerTv() {
  openSheet(
    t.useAsTv,
    <>
      <p>{t.tvHint}</p>
      <OpenRoom kind="primary" size="large" room={{ game: GAME_IDS[0] }}>
        {t.tvNewRoom}
      </OpenRoom>
      <p>{t.tvOldRoom}</p>
      <CodeEntry tv />
    </>,
  );
}

export function Home() {
  const [name, setName] = useState(recall("name"));
  const lastRoom = recall("lastRoom") ?? "";
  const soloRoom = recall("lastSoloRoom") ?? "";
  if (stopped.value) return <Stopped />;
  return (
    <>
      <Screen wide class="home">
        <div class="center home-title">
          <h1>
            <Logo />
          </h1>
          <p class="muted">{t.tagline}</p>
        </div>
        <div class="narrow stack">
          {savedSeats(lastRoom).length > 0 && (
            <Button kind="good" icon={DoorOpen} onClick={() => go(lastRoom)}>
              {t.backToRoom}
            </Button>
          )}
          {soloRoom !== lastRoom && savedSeats(soloRoom).length > 0 && (
            <Button size="small" icon={Bot} onClick={() => go(soloRoom)}>
              {t.backToBots}
            </Button>
          )}
          <CodeEntry />
        </div>
        {Object.entries(SOLO).map(([game, { Cover }]) => (
          <Cover key={game} onOpen={() => go(game)} />
        ))}
        <div class="columns">
          {GAME_IDS.map((game) => (
            <GameBox key={game} game={game} name={name} />
          ))}
        </div>
        <p class="center muted">{t.waysIn}</p>
        <div class="wrap center">
          <Button size="small" icon={Tv} onClick={offerTv}>
            {t.useAsTv}
          </Button>
          <PrintButton game={GAME_IDS[0]} />
          {name && (
            <Button size="small" icon={Pencil} onClick={() => askName(name, setName)}>
              {t.playingAs(name)}
            </Button>
          )}
          <StopButton />
        </div>
        <div class="narrow">
          <LanguagePicker />
          <SoundSwitch />
          <ThemeSwitch />
        </div>
      </Screen>
      <Sheets />
    </>
  );
}
