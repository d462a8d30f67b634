import { DoorOpen, KeyRound, Lock, Tv, UserCheck } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { request, requestJson } from "../net/http";
import { MAX_TEXT, type RoomSummary } from "../protocol";
import { text } from "../text";
import { Button, Icon, Switch, TextEntry, toast } from "../ui";
import { Crowd } from "./Audience";
import { complain } from "./attempt";
import { isOwner, viewOf } from "./device";
import { changeRoom } from "./room";
import { confirm } from "./sheets";

const t = text.app;
const LOOK_MS = 3000;

type Watching = {
  screens: { screen: number; opener: boolean; here: boolean }[];
  onlookers: number;
  /** Those whom the list of players leaves out. */
  audience: string[];
};

const putPassword = ({ code, token }: Connection, password: string | null) =>
  request(`api/rooms/${code}/password`, { method: "PUT", token, json: { password } });

/** Whatever stands between a newcomer and the room, the strongest first. */
function barrierOf({ locked, has_password, ask_first }: RoomSummary) {
  if (locked) return { icon: Lock, says: t.isLocked };
  if (has_password) return { icon: KeyRound, says: t.hasPassword };
  return ask_first ? { icon: UserCheck, says: t.asksFirst } : null;
}

export function DoorSign({ view }: { view: View }) {
  const barrier = barrierOf(view.room);
  return (
    barrier && (
      <p class="door-sign row center">
        <Icon icon={barrier.icon} />
        <span>{barrier.says}</span>
      </p>
    )
  );
}

/** For the TV that opened the room, so that nobody can lock it out of its own. */
export function Unlock({ screen }: { screen: Connection }) {
  const { code, token } = screen;
  const json = { type: "set_house_rules", locked: false, ask_first: false };
  const unlock = () =>
    request(`api/rooms/${code}/actions`, { token, json })
      .then(() => putPassword(screen, null))
      .catch(complain);
  return (
    barrierOf(viewOf(screen).room) && (
      <Button kind="good" icon={DoorOpen} onClick={() => confirm(t.unlock, t.unlockAsk, unlock)}>
        {t.unlock}
      </Button>
    )
  );
}

function Screens({ seat }: { seat: Connection }) {
  const [watching, setWatching] = useState<Watching>();
  useEffect(() => {
    const look = () =>
      requestJson<Watching>(`api/rooms/${seat.code}/screens`, { token: seat.token }).then(
        setWatching,
        () => undefined,
      );
    const timer = setInterval(look, LOOK_MS);
    void look();
    return () => clearInterval(timer);
  }, []);
  if (!watching) return null;
  const rows = watching.screens.map(({ screen, opener, here }, index) => ({
    screen,
    name: t.screen(index + 1, opener, here),
  }));
  if (watching.onlookers) rows.push({ screen: 0, name: t.onlookers(watching.onlookers) });
  const sendAway = (screen: number | null) => () =>
    confirm(t.sendAway, t.sendAwayAsk, () => act(seat, { type: "send_away", screen }));
  return (
    <section class="stack">
      <h3>{t.screensWatching}</h3>
      {!rows.length && <p class="muted">{t.noScreens}</p>}
      {rows.map(({ screen, name }) => (
        <div key={screen} class="row">
          <Icon icon={Tv} />
          <span class="grow">{name}</span>
          <Button size="small" kind="danger" label={t.sendOneAway(name)} onClick={sendAway(screen)}>
            {t.sendAway}
          </Button>
        </div>
      ))}
      {rows.length > 2 && (
        <Button size="small" kind="danger" onClick={sendAway(null)}>
          {t.sendAllAway}
        </Button>
      )}
      {watching.audience.length > 0 && <Crowd seat={seat} names={watching.audience} />}
    </section>
  );
}

export function HouseRules({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const { room } = view;
  const rule = (
    name: "locked" | "ask_first" | "family" | "leaders_only",
    label: string,
    note?: string,
  ) => (
    <Switch
      label={label}
      note={note}
      checked={room[name]}
      onChange={(to) => changeRoom(seat, { type: "set_house_rules", [name]: to }, { [name]: to })}
    />
  );
  const setPassword = (password: string | null) =>
    putPassword(seat, password).then(
      () => toast(password ? t.passwordSet : t.passwordDropped, "good"),
      complain,
    );
  return (
    <>
      {rule("family", t.family)}
      {rule("leaders_only", t.leadersOnly, t.leadersOnlyHint)}
      {isOwner(view) ? (
        <>
          {rule("locked", t.lock)}
          {rule("ask_first", t.askFirst)}
          <TextEntry
            label={t.newPassword}
            sendLabel={t.setPassword}
            icon={Lock}
            maxLength={MAX_TEXT}
            onSend={setPassword}
          />
          {room.has_password && <Button onClick={() => setPassword(null)}>{t.dropPassword}</Button>}
        </>
      ) : (
        <p class="muted">{t.ownersDoor(room.owner ?? "")}</p>
      )}
      <Screens seat={seat} />
    </>
  );
}
