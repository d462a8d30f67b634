import { Bot, CircleHelp } from "lucide";
import { useState } from "preact/hooks";
import { DeckShelf } from "../decks";
import type { PhoneProps } from "../game";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import type { RoomSummary } from "../protocol";
import { text } from "../text";
import { Button, Choice, Prompt, Screen, Switch } from "../ui";
import { DistantFriends } from "./DistantFriends";
import { type Device, isHost, viewOf } from "./device";
import { GAME_IDS, GAMES, type GameId, gameOf } from "./games";
import { Hat } from "./Hat";
import { Invite, Trouble } from "./Invite";
import { LastResults } from "./LastResults";
import { AddSeat, openPlayer } from "./People";
import { GameBanner, Header } from "./parts";
import { Roster } from "./Roster";
import { changeRoom, selfOf, setWatching, useArrivals } from "./room";
import { blocker, comingGame, LeftOut, StartDock } from "./Start";
import { openIntro } from "./sheets";
import { ChosenWay, Length, Ways } from "./Ways";
import "./lobby.css";

const t = text.app;
const BOT_LEVELS = Object.entries(t.botLevels).map(([value, label]) => ({
  value: value as RoomSummary["bot_level"],
  label,
}));

function TonightsGame({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const game = gameOf(view);
  const { Setup } = GAMES[game];
  // The settings of the other game are not known yet, so only the choice itself shows at once.
  const [picked, setPicked] = useState<GameId | null>(null);
  function pick(game: GameId) {
    setPicked(game);
    void act(seat, { type: "configure", game }).then(() => setPicked(null));
  }
  return (
    <div class="stack">
      {isHost(view) ? (
        <>
          <GameBanner game={game} />
          <Choice
            label={t.game}
            value={picked ?? game}
            options={GAME_IDS.map((value) => ({ value, label: t.titles[value] }))}
            onChange={pick}
          />
          <Ways key={game} seat={seat} />
          <Length seat={seat} />
        </>
      ) : (
        <GameBanner game={game}>
          <ChosenWay view={view} />
        </GameBanner>
      )}
      <Setup seat={seat} />
      {isHost(view) && view.players.some((player) => player.bot) && (
        <Choice
          label={t.botLevel}
          value={view.room.bot_level}
          options={BOT_LEVELS}
          onChange={(bot_level) =>
            changeRoom(seat, { type: "set_house_rules", bot_level }, { bot_level })
          }
        />
      )}
      <DeckShelf seat={seat} />
      <Switch
        label={t.watchOnly}
        checked={!!selfOf(seat)?.watching}
        onChange={(watching) => setWatching(seat, watching)}
      />
    </div>
  );
}

export function Lobby({ device, menu, notices }: PhoneProps & { device: Device }) {
  const seat = device.lead;
  const view = viewOf(seat);
  useArrivals(view);
  const hosting = isHost(view);
  const alone = view.players.every(({ name, bot }) => bot || device.seatOf(name));
  const learn = (
    <Button
      kind={hosting ? "plain" : "good"}
      size={hosting ? "small" : undefined}
      icon={CircleHelp}
      onClick={() => openIntro(gameOf(view), view.room.settings.variant)}
    >
      {hosting ? t.howToPlay : t.learn}
    </Button>
  );
  const invite = (
    <section class="panel stack" aria-label={t.invite}>
      <Invite seat={seat} />
      <DistantFriends line={seat} />
    </section>
  );
  const waiting = (
    <>
      <Prompt>{t.hostStarts(view.room.host ?? "")}</Prompt>
      <LeftOut view={view} />
      <p class="center start-note">{blocker(view) ?? comingGame(view)}</p>
    </>
  );
  return (
    <Screen
      wide
      class="lobby"
      header={<Header>{menu}</Header>}
      dock={hosting ? <StartDock seat={seat} /> : waiting}
    >
      <h1 class="sr-only">{t.lobby}</h1>
      {notices}
      <div class="columns">
        <div class="stack">
          <LastResults seat={seat} size="small" />
          {hosting ? invite : learn}
          <Roster
            view={view}
            mine={device.names}
            arriving={seat.isSending("add_bot")}
            onPick={(name) => openPlayer(device, name)}
          />
          <div class="wrap center">
            {hosting && (
              <Button
                size="small"
                kind="good"
                icon={Bot}
                onClick={() => act(seat, { type: "add_bot" })}
              >
                {t.addBot}
              </Button>
            )}
            <AddSeat device={device} />
            {hosting && learn}
          </div>
          <Hat device={device} />
          {hosting ? alone && <Trouble /> : invite}
        </div>
        <TonightsGame seat={seat} />
      </div>
    </Screen>
  );
}
