import "./stableSort";
import { render } from "preact";
import "./ui";
import { App } from "./app/App";
import { guardTaps, keepWordsWhole, Toasts } from "./ui";

guardTaps();
keepWordsWhole();
render(
  <>
    <App />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
