/**
 * T11: a tap means what the player saw. A control is "fresh", and takes no taps, for a moment after
 * it appears, moves, changes its words, is uncovered or is tapped, and after each new prompt.
 *
 * A fresh control has `data-fresh`, which takes it out of hit testing. That changes nothing to the
 * eye or to a screen reader, and browser automation waits for it as for anything in the way.
 */
import { effect } from "@preact/signals";
import { type Box, gapBetween, laidOut } from "./layout";
import { currentScreen, sceneOf } from "./scene";

const MOMENT_MS = 500;
/** What the player's own tap brings up is no surprise, unless it lies under that finger. */
const EXPECTED_MS = 250;
/** A game's end stops players in full flow, and what comes next must not be started by it. */
const ENDING_MS = 1000;
const FINGER_PX = 32;
const CONTROLS = "button, a[href], summary, select, [role=button], [data-control]";

type Look = { words: string; usable: boolean; box: Box };
const looks = new WeakMap<Element, Look>();
// Both hold times on the clock of `event.timeStamp`, so that a slow phone judges a tap by when
// it was made, not by when it got round to it.
const freshUntil = new WeakMap<Element, number>();
const deafToKeysUntil = new WeakMap<Element, number>();
/** How far each part of the page was scrolled when last seen. */
const scrolls = new Map<Element, number>();

let press: { at: number; stray: boolean; releasedAt?: number } | null = null;
/** The last tap. `handling` is set while the screen is redrawn for it. */
let finger: (Box & { until: number; handling: boolean }) | null = null;
let lastTapped: Box | null = null;

/** Where on the screen the control lay that was used last. */
export const lastTap = () => lastTapped;

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;

function wasFreshAt(time: number, control: HTMLElement | null) {
  const until = (control && freshUntil.get(control)) ?? 0;
  // An unmarked control whose time is still to come has seen the clock set back, as tests do.
  return time < until && (until <= performance.now() || !!control?.hasAttribute("data-fresh"));
}

function freshen(controls: HTMLElement[], ms: number) {
  const until = performance.now() + ms;
  const sooner = controls.filter((control) => !wasFreshAt(until, control));
  if (!sooner.length) return;
  for (const control of sooner) {
    freshUntil.set(control, until);
    control.dataset.fresh = "";
  }
  setTimeout(() => {
    for (const control of sooner) {
      if (freshUntil.get(control) === until) delete control.dataset.fresh;
    }
  }, ms);
}

/** The page scrolls by itself when something in it grows or shrinks. This says by how much. */
function takeSlips() {
  const slips: [Element, number][] = [];
  for (const [part, was] of scrolls) {
    if (!part.isConnected) scrolls.delete(part);
    else if (part.scrollTop !== was) slips.push([part, part.scrollTop - was]);
  }
  for (const [part] of slips) scrolls.set(part, part.scrollTop);
  return (control: Element) =>
    slips.reduce((sum, [part, slip]) => (part.contains(control) ? sum + slip : sum), 0);
}

const hasMoved = (was: Box, now: Box, slip: number) =>
  Math.abs(now.left + now.width / 2 - was.left - was.width / 2) > was.width / 2 ||
  Math.abs(now.top + now.height / 2 - slip - was.top - was.height / 2) > was.height / 2;

/** Finds the controls that are not what they were. In a `newScene`, none of the game's is. */
function survey(newScene = false) {
  const topSheet = Array.from(document.querySelectorAll(".sheet-layer")).pop();
  const slipOf = takeSlips();
  const surprising: HTMLElement[] = [];
  const expected: HTMLElement[] = [];
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    if (control.dataset.taps === "held") continue;
    const was = looks.get(control);
    const look = {
      words: `${control.getAttribute("aria-label")} ${control.textContent}`,
      usable: !control.matches(":disabled") && (!topSheet || topSheet.contains(control)),
      box: laidOut(control),
    };
    looks.set(control, look);
    const reworded = was && was.words !== look.words;
    if (reworded && control === document.activeElement) {
      deafToKeysUntil.set(control, performance.now() + MOMENT_MS);
    }
    const same = was?.usable && !reworded && !hasMoved(was.box, look.box, slipOf(control));
    if (!look.usable || (same && !(newScene && !control.closest("header, .sheet-layer")))) continue;
    const away =
      finger?.handling && gapBetween(finger, control.getBoundingClientRect()) > FINGER_PX;
    (away ? expected : surprising).push(control);
  }
  freshen(surprising, MOMENT_MS);
  freshen(expected, EXPECTED_MS);
  guardFinger();
}

/** However a control has come under the finger, the second half of a double tap misses it. */
function guardFinger() {
  const ms = finger ? finger.until - performance.now() : 0;
  const control = finger && ms > 0 && seenAt(finger.left, finger.top);
  if (control && !control.dataset.taps) freshen([control], ms);
}

/** The control that the player sees at a point, fresh or not. */
function seenAt(x: number, y: number) {
  const fresh = document.querySelectorAll<HTMLElement>("[data-fresh]");
  for (const control of fresh) delete control.dataset.fresh;
  const seen = document.elementFromPoint(x, y);
  for (const control of fresh) control.dataset.fresh = "";
  return controlAt(seen);
}

function isStray(click: MouseEvent, control: HTMLElement | null) {
  // A key, or a screen reader, names its control and so cannot miss. It can only come too soon.
  if (click.detail === 0) return !!control && click.timeStamp < (deafToKeysUntil.get(control) ?? 0);
  // Some screen readers click like a mouse, but with no press before it.
  const own = press?.releasedAt && click.timeStamp - press.releasedAt < MOMENT_MS ? press : null;
  return own?.stray || wasFreshAt(own?.at ?? click.timeStamp, control);
}

function noteFinger({ clientX: left, clientY: top }: MouseEvent) {
  const until = performance.now() + MOMENT_MS;
  const tap = { left, top, width: 0, height: 0, until, handling: true };
  finger = tap;
  // The screen is redrawn, and surveyed, before any timer runs.
  setTimeout(() => {
    tap.handling = false;
  });
}

function onClick(click: MouseEvent) {
  if (!click.isTrusted) return;
  const control = controlAt(click.target);
  const stray = isStray(click, control);
  press = null;
  if (stray) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  if (!control) return;
  lastTapped = control.getBoundingClientRect();
  if (click.detail) noteFinger(click);
  if (control.dataset.taps) return;
  if (click.detail) freshen([control], MOMENT_MS);
  // Enter in a text box clicks the form's button, and a quick typist must not be held up.
  if (!control.matches("[type=submit]")) deafToKeysUntil.set(control, click.timeStamp + MOMENT_MS);
}

function onPress({ timeStamp, clientX, clientY }: PointerEvent) {
  press = { at: timeStamp, stray: wasFreshAt(timeStamp, seenAt(clientX, clientY)) };
}

function onRelease(event: PointerEvent) {
  if (press) press.releasedAt = event.timeStamp;
}

function onScroll({ target }: Event) {
  if (target instanceof Element) scrolls.set(target, target.scrollTop);
  guardFinger();
}

function onKey(event: KeyboardEvent) {
  const held = event.repeat && event.key === "Enter";
  if (held && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

/** Call once, before anything is drawn. */
export function guardTaps() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  // A stray tap must not take the focus either, which would put a phone's keyboard away.
  addEventListener("mousedown", (event) => press?.stray && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("scroll", onScroll, true);
  addEventListener("resize", () => survey());
  new MutationObserver(() => survey()).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "class", "disabled", "hidden", "open", "style"],
  });
  effect(() => {
    sceneOf("prompt");
    survey(true);
  });
  effect(() => {
    if (currentScreen.value !== "over") return;
    freshen(Array.from(document.querySelectorAll("footer button")), ENDING_MS);
  });
}
