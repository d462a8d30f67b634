import { useEffect, useMemo } from "preact/hooks";
import type { PhoneProps } from "../game";
import { Connection } from "../net/connection";
import { Button, Screen } from "../ui";
import { Device } from "./device";
import { GAMES, gameOf } from "./games";
import { route } from "./route";
import "./tv.css";

function Phone({ code }: { code: string }) {
  const device = useMemo(() => new Device(code), []);
  useEffect(() => () => device.close(), []);
  const seats = device.seats as PhoneProps["seats"];
  const view = seats[0]?.view.value;
  if (!view) return null;
  const game = GAMES[gameOf(view)];
  if (view.room.status === "playing")
    return <game.Phone seats={seats} menu={<Button>≡</Button>} notices={null} />;
  return (
    <Screen>{view.stage ? <game.LastTurn seats={seats} /> : <game.Setup seat={seats[0]} />}</Screen>
  );
}

function Tv({ code }: { code: string }) {
  const screen = useMemo(() => new Connection(code), []);
  document.documentElement.classList.add("on-tv");
  const view = screen.view.value;
  if (view?.room.status !== "playing") return null;
  const game = GAMES[gameOf(view)];
  return <game.Tv screen={screen} badge={<b>{code}</b>} notices={null} />;
}

export function App() {
  const { tv, code } = route.value;
  return code ? tv ? <Tv key={code} code={code} /> : <Phone key={code} code={code} /> : null;
}
