/** What a phone's screen has in every variant. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { classes, Screen, SecretCard } from "../ui";
import type { Secret } from "./Card";
import { TurnClock } from "./Stage";
import { tableOf } from "./view";
import "./Phone.css";

// Safari's keyboard hides part of the page without telling media queries.
const viewport = window.visualViewport;
const isCramped = () => !!viewport && viewport.height * viewport.scale < 450;
const cramped = signal(isCramped());
viewport?.addEventListener("resize", () => {
  cramped.value = isCramped();
});

/** When the focused control has gone, hand focus to what the player needs next. */
function mendFocus() {
  if (!document.activeElement?.matches("body, .ko h1")) return;
  // On a touch screen, focusing the box would raise the keyboard over the board unasked.
  const box =
    matchMedia("(pointer: fine)").matches &&
    document.querySelector(".ko footer input[type=text]:enabled");
  ((box || document.querySelector(".ko h1")) as HTMLElement | null)?.focus();
}

/** Each seat has its own connection, so one may be a moment behind another. */
export function upToDate(all: Connection[]) {
  const turnOf = (seat: Connection) => seat.view.value?.stage?.turn ?? 0;
  const latest = all.reduce((a, b) => (turnOf(b) > turnOf(a) ? b : a));
  return { latest, seats: all.filter((seat) => turnOf(seat) === turnOf(latest)) };
}

export function SecretWord({ seat, owner }: Secret) {
  const word = <bdi class="ko-word">{tableOf(seat).hand?.word}</bdi>;
  return (
    <div class="ko-chosen grow">
      {owner ? (
        <SecretCard owner={owner} holdOnly>
          {word}
        </SecretCard>
      ) : (
        word
      )}
    </div>
  );
}

type Props = {
  seat: Connection;
  giving: boolean;
  wide: boolean;
  /** What follows the clock. */
  header: ComponentChildren;
  dock: ComponentChildren;
  children: ComponentChildren;
};

export function Frame({ seat, giving, wide, header, dock, children }: Props) {
  const view = tableOf(seat);
  useEffect(mendFocus, [view.prompt, view.room.paused, view.actions.join()]);
  return (
    <Screen
      class={classes("ko", giving && "ko-giving", cramped.value && "ko-cramped")}
      wide={wide}
      header={
        <>
          <h1 class="sr-only" tabIndex={-1}>
            {text.kindOf.title}
          </h1>
          <TurnClock seat={seat} size={2.9} />
          {header}
        </>
      }
      dock={dock}
    >
      {children}
    </Screen>
  );
}
