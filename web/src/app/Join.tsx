import { House } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../net/connection";
import { type Refusal, requestJson } from "../net/http";
import { MAX_TEXT } from "../protocol";
import { text } from "../text";
import { Avatar, Button, Screen, Switch } from "../ui";
import { invitationTo } from "./arriving";
import { Problem } from "./attempt";
import type { Device } from "./device";
import { Ask, CodeEntry } from "./entries";
import { gameOf } from "./games";
import { LanguagePicker } from "./Language";
import { keep, recall } from "./memory";
import { Header } from "./parts";
import { go } from "./route";

const t = text.app;
const GREETERS = [3, 8, 21].map((avatar) => ({ avatar, bot: false }));

type DoorProps = { title: string; view?: View; children?: ComponentChildren };

/** What is shown on the way into a room. */
export function Door({ title, view, children }: DoorProps) {
  const faces = view?.players.length ? view.players.slice(0, 5) : GREETERS;
  const header = (
    <Header>
      <Button icon={House} label={t.home} onClick={() => go()} />
    </Header>
  );
  return (
    <Screen class="door" header={header}>
      <div class="door-faces row center">
        {faces.map(({ avatar, bot }, index) => (
          <span key={avatar} class="bob" style={{ animationDelay: `${index * 0.25}s` }}>
            <Avatar seed={avatar} bot={bot} size={3.2} />
          </span>
        ))}
      </div>
      <div class="panel stack">
        <h1 class="center">{title}</h1>
        {children}
      </div>
      <LanguagePicker />
    </Screen>
  );
}

export const NoRoom = ({ why, tv }: { why: { message: string }; tv?: boolean }) => (
  <Door title={t.noRoomTitle}>
    <Problem of={why} />
    <CodeEntry tv={tv} />
  </Door>
);

export function Join({ device }: { device: Device }) {
  const [view, setView] = useState<View>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [password, setPassword] = useState("");
  const [watching, setWatching] = useState(false);
  const bye = device.bye.value;
  useEffect(() => {
    const headers = invitationTo(device.code);
    requestJson<View>(`api/rooms/${device.code}/view`, { headers }).then(setView, setRefusal);
  }, []);
  async function join(name: string) {
    try {
      const arrival = { name, password: password || undefined, watching };
      keep("name", (await device.sit(arrival)).name);
    } catch (error) {
      if ((error as Refusal).code === "password_needed") setRefusal(error as Refusal);
      throw error;
    }
  }
  if (refusal?.code === "no_such_room")
    return <NoRoom why={bye?.error === refusal.code ? bye : refusal} />;
  return (
    <Door title={bye?.removed ? t.removedTitle : t.joinTitle} view={view}>
      <Problem of={bye} />
      <p class="center muted">
        {view
          ? t.joinGame(t.titles[gameOf(view)], view.room.host)
          : (refusal?.message ?? t.askName)}
      </p>
      {refusal?.code === "password_needed" && (
        <input
          class="field"
          type="password"
          aria-label={t.password}
          placeholder={t.password}
          maxLength={MAX_TEXT}
          onInput={(event) => setPassword(event.currentTarget.value.trim())}
        />
      )}
      <Ask label={t.yourName} sendLabel={t.join} initial={recall("name")} onSend={join} />
      {view?.room.status === "playing" && (
        <Switch label={t.watchOnly} checked={watching} onChange={setWatching} />
      )}
    </Door>
  );
}
