import { render } from "preact";
import "./ui";
import { App } from "./app/App";
import { Toasts } from "./ui";

render(
  <>
    <App />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
