import { Settings } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { MAX_TEXT } from "../protocol";
import { text } from "../text";
import { Button } from "../ui";
import { BestFans } from "./Audience";
import { Awake } from "./Awake";
import { arrive } from "./arriving";
import { Problem, useAttempt } from "./attempt";
import { DistantFriends } from "./DistantFriends";
import { viewOf } from "./device";
import { Ask } from "./entries";
import { GAMES, gameOf } from "./games";
import { DoorSign, Unlock } from "./HouseRules";
import { Address, AddressChoice, Code, useInvitation } from "./Invite";
import { Door, NoRoom } from "./Join";
import { LastResults } from "./LastResults";
import { Preferences } from "./Menu";
import { keep, recall } from "./memory";
import { Notices } from "./Notices";
import { go } from "./route";
import { openSheet, Sheets } from "./sheets";
import { TvEnd, TvLobby } from "./TvScreens";

const t = text.app;

function TvMenu({ screen }: { screen: Connection }) {
  return (
    <>
      {useInvitation(screen)?.opener && <Unlock screen={screen} />}
      <LastResults seat={screen} />
      <Preferences />
      <AddressChoice />
      {viewOf(screen).room.status !== "lobby" && <DistantFriends line={screen} />}
      <Button onClick={() => go()}>{t.home}</Button>
    </>
  );
}

function Watching({ screen }: { screen: Connection }) {
  const view = viewOf(screen);
  const { status } = view.room;
  const { Tv } = GAMES[gameOf(view)];
  const menu = (
    <Button
      kind="ghost"
      icon={Settings}
      label={t.menu}
      onClick={() => openSheet(t.menu, <TvMenu screen={screen} />)}
    />
  );
  const badge = (
    <div class="tv-badge row">
      <BestFans view={view} most={3} />
      {view.room.locked ? (
        <DoorSign view={view} />
      ) : (
        <p>
          {t.joinAt} <Address />
        </p>
      )}
      <Code />
      {menu}
    </div>
  );
  const parts = { screen, notices: <Notices line={screen} seats={[]} /> };
  return (
    <>
      {status === "lobby" && (
        <TvLobby
          {...parts}
          badge={
            <div class="row">
              <DistantFriends line={screen} />
              {menu}
            </div>
          }
        />
      )}
      {status === "playing" && <Tv {...parts} badge={badge} />}
      {status === "over" && <TvEnd {...parts} badge={badge} />}
      <Awake />
      <Sheets over={status} />
    </>
  );
}

/** A TV gets a token of its own, which keeps it in the room if the host later locks it. */
export function TvRoom({ code }: { code: string }) {
  const [screen, setScreen] = useState<Connection>();
  const { attempt, busy, refusal } = useAttempt();
  const key = `screen.${code}` as const;
  async function admit(password?: string) {
    const ask = () => arrive<{ token: string }>(code, "screens", { password });
    const token = recall(key) ?? (await ask()).token;
    keep(key, token);
    setScreen(new Connection(code, token));
  }
  const knock = () => attempt(admit);
  const bye = screen?.bye.value;
  useEffect(() => {
    if (bye?.error === "bad_token" || bye?.error === "no_such_room") keep(key, null);
    // A screen that was sent away does not pester the host by itself.
    if (!screen || !(recall(key) || bye?.removed)) void knock();
  }, [bye]);
  useEffect(() => () => screen?.close(), [screen]);

  if (screen?.view.value && !bye) return <Watching screen={screen} />;
  if (refusal?.code === "no_such_room") return <NoRoom why={refusal} tv />;
  if (refusal?.code === "password_needed" && (!screen || bye)) {
    return (
      <Door title={refusal.message}>
        <Ask label={t.password} sendLabel={t.show} maxLength={MAX_TEXT} secret onSend={admit} />
      </Door>
    );
  }
  const problem = refusal ?? bye;
  return (
    <Door title={problem && !busy ? t.notIn : t.connecting}>
      <Problem of={problem} />
      {problem && !busy && <Button onClick={knock}>{t.tryAgain}</Button>}
    </Door>
  );
}
