/** Sheets that are opened by a call, and so can outlive the component that opened them. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./Button";
import { gapBetween, laidOut } from "./layout";
import { Sheet } from "./Sheet";
import { currentScreen, type Lasts } from "./scene";
import { lastTap } from "./taps";

const CLEARANCE_PX = 24;
const shown = signal<ComponentChildren>(null);
let opened = 0;

export const isSheetOpen = () => shown.value !== null;

export function closeSheet() {
  shown.value = null;
}

/** There is one such sheet at a time; this replaces any other. */
export function openSheet(title: string, body: ComponentChildren, lasts: Lasts = "prompt") {
  shown.value = (
    <Sheet key={++opened} title={title} lasts={lasts} onClose={closeSheet}>
      {body}
    </Sheet>
  );
}

/** Where the sheet appears, once on each page. `over` names the screen under it. */
export function Sheets({ over = "" }: { over?: string }) {
  useLayoutEffect(() => {
    currentScreen.value = over;
  }, [over]);
  useLayoutEffect(() => closeSheet, []);
  return <>{shown.value}</>;
}

export const closing = (action: () => unknown) => () => {
  closeSheet();
  action();
};

/** T11: moves the sheet to wherever `button` is clear of the control that opened it. */
function keepClear(button: HTMLElement) {
  const opener = lastTap();
  const layer = button.closest<HTMLElement>(".sheet-layer");
  if (!opener || !layer) return;
  const gapAt = (place: string) => {
    layer.style.alignItems = place;
    return Math.min(CLEARANCE_PX, gapBetween(opener, laidOut(button)));
  };
  layer.style.alignItems = ["", "flex-start", "flex-end"].reduce((best, place) =>
    gapAt(place) > gapAt(best) ? place : best,
  );
}

function Answers({ deed, action }: { deed: string; action: () => unknown }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepClear(row.current?.lastElementChild as HTMLElement), []);
  return (
    <div class="halves" ref={row}>
      <Button onClick={closeSheet}>{text.ui.cancel}</Button>
      <Button kind="primary" onClick={closing(action)}>
        {deed}
      </Button>
    </div>
  );
}

/** Asks before something that ends, deletes or fines. `deed` is the button that goes ahead. */
export function confirm(
  deed: string,
  question: ComponentChildren,
  action: () => unknown,
  { title = deed, lasts }: { title?: string; lasts?: Lasts } = {},
) {
  const body = (
    <>
      {question && <p>{question}</p>}
      <Answers deed={deed} action={action} />
    </>
  );
  openSheet(title, body, lasts);
}
