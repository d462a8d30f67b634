import { signal } from "@preact/signals";
import { SOLO_GAMES } from "../protocol";
import { pageText, pushPage, replacePage } from "../ui";
import { keep, recall } from "./memory";

const HIDDEN = "hidden";
export const DECK_LINK = "#kept-deck/";
const hashOf = (tv: boolean, code: string) => `#${tv ? "tv/" : ""}${code}`;

/** The code in what was typed or linked to. An invitation after it is kept for the way in. */
export function asCode(typed: string) {
  const [letters = "", invitation = ""] = typed.split("+");
  const code = letters.replace(/[^a-z]/gi, "").toUpperCase();
  if (code && /^\w+$/.test(invitation)) keep(`invitation.${code}`, invitation);
  return code;
}

/** Reads the address, and wipes from it a seat's pass, an invitation and, for streamers, the code. */
function read() {
  const deck = deckIn(location.hash);
  const solo = SOLO_GAMES.find((game) => location.hash === `#${game}`);
  const parts = deck === undefined && !solo ? location.hash.slice(1).split("/") : [];
  const tv = parts[0] === "tv";
  const [shown = "", pass] = parts.slice(tv ? 1 : 0);
  // The history entry holds a hidden code, so that it outlives a refresh.
  const code = shown === HIDDEN ? (pageText() ?? "") : asCode(shown);
  const hidden = !!recall("hideCode");
  if (code) replacePage(code, hashOf(tv, hidden ? HIDDEN : code));
  return { tv, code, pass, hidden, deck, solo };
}

export const route = signal(read());

function follow() {
  route.value = read();
}
addEventListener("popstate", follow);

export function go(code = "", tv = false) {
  pushPage(hashOf(tv, code), follow);
}

/** The secret in a kept deck's link, whatever address that link was made for. */
export function deckIn(link: string): string | undefined {
  return link.split(DECK_LINK)[1];
}

export const goToDeck = (secret: string) => pushPage(DECK_LINK + secret, follow);

export function hideCode(hidden: boolean) {
  keep("hideCode", hidden);
  follow();
}
