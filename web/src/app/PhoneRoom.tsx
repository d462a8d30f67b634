import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import { text } from "../text";
import { currentPrompt, news } from "../ui";
import { FanBox } from "./Audience";
import { Awake } from "./Awake";
import { unfinishedMove } from "./arriving";
import { Device, viewOf } from "./device";
import { End } from "./End";
import { GAMES, gameOf } from "./games";
import { Door, Join } from "./Join";
import { Lobby } from "./Lobby";
import { MenuButton } from "./Menu";
import { Notices } from "./Notices";
import { useCompany } from "./room";
import { route } from "./route";
import { Sheets } from "./sheets";

/** Follows the views themselves, so that the prompt has changed before anything is drawn for it. */
function followPrompt(device: Device) {
  const stop = effect(() => {
    currentPrompt.value = Math.max(0, ...device.seats.map((seat) => viewOf(seat).prompt ?? 0));
  });
  return () => {
    stop();
    currentPrompt.value = null;
  };
}

function Seated({ device }: { device: Device }) {
  useLayoutEffect(() => followPrompt(device), []);
  const view = viewOf(device.lead);
  const { status } = view.room;
  useCompany(view);
  const bye = device.bye.value;
  useEffect(() => {
    if (bye) news(bye.message);
  }, [bye]);
  const { Phone } = GAMES[gameOf(view)];
  // Each seat hears of a change by itself, so one may be a moment behind.
  const seats = device.seats.filter(
    (seat) => viewOf(seat).room.status === status && gameOf(viewOf(seat)) === gameOf(view),
  ) as PhoneProps["seats"];
  // With a seat missing, a shared device would pass for a private one and show a secret.
  const complete = seats.length === device.connections.value.length;
  const screen = status === "playing" && !complete ? "waiting" : status;
  useEffect(() => {
    const title = document.querySelector("h1");
    title?.setAttribute("tabindex", "-1");
    if (document.activeElement === document.body) title?.focus();
  }, [screen]);
  const audience = seats.every((seat) => viewOf(seat).fan) ? <FanBox seat={seats[0]} /> : undefined;
  const parts = {
    seats,
    menu: <MenuButton device={device} />,
    notices: <Notices line={device.lead} seats={seats} />,
  };
  return (
    <>
      {screen === "waiting" && <Door title={text.app.connecting} />}
      {screen === "lobby" && <Lobby device={device} {...parts} />}
      {screen === "playing" && <Phone {...parts} audience={audience} />}
      {screen === "over" && <End lead={device.lead} {...parts} />}
      {status === "playing" && <Awake />}
      <Sheets over={status} />
    </>
  );
}

export function PhoneRoom({ code }: { code: string }) {
  const device = useMemo(() => new Device(code), []);
  const [unfinished] = useState(() => unfinishedMove(code));
  const pass = route.value.pass ?? unfinished;
  const [spent, setSpent] = useState<string>();
  useEffect(() => () => device.close(), []);
  useEffect(() => {
    if (!pass) return;
    device
      .sit({ link: pass })
      .catch(({ code, message }) => {
        device.bye.value = { error: code, message };
      })
      .then(() => setSpent(pass));
  }, [pass]);
  if (device.seats.length) return <Seated device={device} />;
  const onItsWay = device.connections.value.length || (pass && pass !== spent);
  return onItsWay ? <Door title={text.app.connecting} /> : <Join device={device} />;
}
