import { useLayoutEffect } from "preact/hooks";
import { LinkPage } from "../decks";
import { SOLO } from "./games";
import { Home } from "./Home";
import { PhoneRoom } from "./PhoneRoom";
import { route } from "./route";
import { TvRoom } from "./TvRoom";
import "./app.css";

export function App() {
  const { tv, code, deck, solo } = route.value;
  const onTv = tv && !!code;
  useLayoutEffect(() => void document.documentElement.classList.toggle("on-tv", onTv), [onTv]);
  if (deck !== undefined) return <LinkPage key={deck} link={deck} />;
  if (solo) {
    const { Page } = SOLO[solo];
    return <Page />;
  }
  if (!code) return <Home />;
  return tv ? <TvRoom key={code} code={code} /> : <PhoneRoom key={code} code={code} />;
}
