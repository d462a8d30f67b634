import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../text";
import { Button, Sheet } from "../ui";
import { GAMES, type GameId } from "./games";

const shown = signal<ComponentChildren>(null);
let opened = 0;

export function closeSheet() {
  shown.value = null;
}

/** The app has one sheet at a time; this replaces any other. */
export function openSheet(title: string, body: ComponentChildren) {
  shown.value = (
    <Sheet key={++opened} title={title} onClose={closeSheet}>
      {body}
    </Sheet>
  );
}

/** Where the sheet appears. It closes when the screen under it, named by `over`, changes. */
export function Sheets({ over }: { over?: string }) {
  useLayoutEffect(() => closeSheet, [over]);
  return <>{shown.value}</>;
}

export const closing = (action: () => unknown) => () => {
  closeSheet();
  action();
};

export function confirm(deed: string, question: string, action: () => unknown) {
  openSheet(
    deed,
    <>
      <p>{question}</p>
      <div class="halves">
        <Button onClick={closeSheet}>{text.app.cancel}</Button>
        <Button kind="primary" onClick={closing(action)}>
          {deed}
        </Button>
      </div>
    </>,
  );
}

export function openIntro(game: GameId) {
  const { Intro } = GAMES[game];
  openSheet(text.app.games[game].title, <Intro onDone={closeSheet} />);
}
