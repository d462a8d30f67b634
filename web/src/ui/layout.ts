export type Box = { left: number; top: number; width: number; height: number };

/** Where the layout puts an element. Scrolling and animations do not change this. */
export function laidOut(element: HTMLElement): Box {
  const box = { left: 0, top: 0, width: element.offsetWidth, height: element.offsetHeight };
  for (let part: Element | null = element; part instanceof HTMLElement; part = part.offsetParent) {
    box.left += part.offsetLeft;
    box.top += part.offsetTop;
  }
  return box;
}

/** The space between two boxes in pixels, which is negative if they overlap. */
export const gapBetween = (a: Box, b: Box) =>
  Math.max(
    a.left - b.left - b.width,
    b.left - a.left - a.width,
    a.top - b.top - b.height,
    b.top - a.top - a.height,
  );
