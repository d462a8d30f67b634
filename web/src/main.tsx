import { render } from "preact";
import { Logo, Screen, Toasts } from "./ui";

render(
  <>
    <Screen>
      <h1 class="center">
        <Logo />
      </h1>
    </Screen>
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
