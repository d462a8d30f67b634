import { signal } from "@preact/signals";

export type Route = { tv: boolean; code: string; pass?: string; hidden: boolean };

const HIDDEN = "hidden";
const hashOf = (tv: boolean, code: string) => `#${tv ? "tv/" : ""}${code}`;

/** A hidden code is kept in the history entry, where it outlives a refresh. */
function read(): Route {
  const parts = location.hash.slice(1).split("/");
  const tv = parts[0] === "tv";
  const [shown = "", pass] = parts.slice(tv ? 1 : 0);
  const hidden = shown === HIDDEN;
  const code = hidden ? (history.state ?? "") : shown.replace(/[^a-z]/gi, "").toUpperCase();
  if (pass) history.replaceState(null, "", hashOf(tv, code));
  return { tv, code, pass, hidden };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export function go(code = "", tv = false) {
  history.pushState(null, "", hashOf(tv, code));
  route.value = read();
}

export function hideCode(hidden: boolean) {
  const { tv, code } = route.value;
  history.replaceState(code, "", hashOf(tv, hidden ? HIDDEN : code));
  route.value = read();
}
