/** Shrinks any text whose longest word would be split between lines, as German ones often would. */

// Shorter words fit anywhere, and scripts without spaces may break where they like.
const LONG_WORD = /[A-Za-z\u00c0-\u052f]{7,}/g;
const STEP = 0.93;
/** Ten pixels on a phone, and more on a TV. */
const SMALLEST_REMS = 0.625;
const SMALLEST_HINT_SHARE = 0.55;

/** Each element that has been fitted, or could not be, with the words that it then held. */
const fitted = new Map<HTMLElement, string | null>();

function isSplit(text: Text) {
  const range = document.createRange();
  LONG_WORD.lastIndex = 0;
  for (let word = LONG_WORD.exec(text.data); word; word = LONG_WORD.exec(text.data)) {
    range.setStart(text, word.index);
    range.setEnd(text, LONG_WORD.lastIndex);
    if (range.getClientRects().length > 1) return true;
  }
  return false;
}

const sizeOf = (part: HTMLElement) => Number.parseFloat(getComputedStyle(part).fontSize);

/** A word that no legible size would fit is left to break at its usual size. */
function shrink(text: Text, part: HTMLElement) {
  fitted.set(part, part.textContent);
  const smallest = sizeOf(document.documentElement) * SMALLEST_REMS;
  for (let size = sizeOf(part); size > smallest; ) {
    size = Math.max(smallest, size * STEP);
    part.style.fontSize = `${size}px`;
    if (!isSplit(text)) return;
  }
  part.style.fontSize = "";
}

let ruler: CanvasRenderingContext2D | undefined;

/** A box's hint has one line. The box's own size stays, since an iPhone zooms in on a small one. */
function fitHint(box: HTMLInputElement) {
  const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(box);
  const room = box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${fontSize} ${fontFamily}`;
  const share = room / ruler.measureText(box.placeholder).width;
  box.style.setProperty("--hint-size", `${share > SMALLEST_HINT_SHARE ? Math.min(share, 1) : 1}em`);
}

function fit(afresh: boolean) {
  for (const [part, words] of fitted) {
    if (!afresh && part.isConnected && part.textContent === words) continue;
    part.style.fontSize = "";
    fitted.delete(part);
  }
  document.querySelectorAll<HTMLInputElement>("input[placeholder]").forEach(fitHint);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const part = text.parentElement as HTMLElement;
    if (!fitted.has(part) && isSplit(text) && !part.closest(".sr-only")) shrink(text, part);
  }
}

export function keepWordsWhole() {
  let frame = 0;
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => fit(false));
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener("resize", () => fit(true));
  document.fonts.addEventListener("loadingdone", () => fit(true));
}
