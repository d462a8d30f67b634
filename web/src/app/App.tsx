import { useLayoutEffect } from "preact/hooks";
import { LinkPage } from "../decks";
import { Home } from "./Home";
import { PhoneRoom } from "./PhoneRoom";
import { route } from "./route";
import { TvRoom } from "./TvRoom";
import "./app.css";

export function App() {
  const { tv, code, deck } = route.value;
  const onTv = tv && !!code;
  useLayoutEffect(() => void document.documentElement.classList.toggle("on-tv", onTv), [onTv]);
  if (deck !== undefined) return <LinkPage key={deck} link={deck} />;
  if (!code) return <Home />;
  return tv ? <TvRoom key={code} code={code} /> : <PhoneRoom key={code} code={code} />;
}
