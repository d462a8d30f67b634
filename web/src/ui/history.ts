/**
 * The browser's history, with one entry on top of the page's own for each open sheet. So Back
 * closes a sheet, and a sheet that closes in any other way takes its entry with it.
 */

/** A page's own entry holds its text alone. */
type Entry = string | null | { page: string | null; sheets: number };

const dismissers: (() => void)[] = [];
/** Going back takes time, and no entry can be added meanwhile. */
let goingBack = false;
let nextPage: (() => void) | null = null;

function current() {
  const entry: Entry = history.state;
  return entry && typeof entry === "object" ? entry : { page: entry, sheets: 0 };
}

function matchOpenSheets() {
  if (goingBack) return;
  const { page, sheets } = current();
  const wanted = nextPage ? 0 : dismissers.length;
  if (sheets > wanted) {
    goingBack = true;
    history.go(wanted - sheets);
  } else if (nextPage) {
    const open = nextPage;
    nextPage = null;
    open();
  } else {
    for (let depth = sheets + 1; depth <= wanted; depth++) {
      history.pushState({ page, sheets: depth }, "");
    }
  }
}

// One sheet often replaces another in a single redraw, and then inherits its entry.
const matchAfterRedraw = () => void Promise.resolve().then(matchOpenSheets);

addEventListener("popstate", () => {
  const byPlayer = !goingBack;
  goingBack = false;
  if (byPlayer) for (const dismiss of dismissers.slice(current().sheets)) dismiss();
  matchAfterRedraw();
});
// A refresh closes every sheet, but leaves their entries.
matchOpenSheets();

/** Has Back call `dismiss`, until the function that this returns is called. */
export function catchBack(dismiss: () => void) {
  dismissers.push(dismiss);
  matchAfterRedraw();
  return () => {
    dismissers.splice(dismissers.indexOf(dismiss), 1);
    matchAfterRedraw();
  };
}

/** The text that `replacePage` left with this page, which outlives a refresh. */
export const pageText = () => current().page;

export function replacePage(page: string, url: string) {
  const { sheets } = current();
  history.replaceState(sheets ? { page, sheets } : page, "", url);
}

export function pushPage(url: string, onArrival: () => void) {
  nextPage = () => {
    history.pushState(null, "", url);
    onArrival();
  };
  matchOpenSheets();
}
