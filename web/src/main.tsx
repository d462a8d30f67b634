import "./stableSort";
import { render } from "preact";
import "./ui";
import { App } from "./app/App";
import { guardTaps, Toasts } from "./ui";

guardTaps();
render(
  <>
    <App />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
