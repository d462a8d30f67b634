import { useLayoutEffect, useRef } from "preact/hooks";

/** When a control goes away with the focus, the next one takes it up. */
export function useKeptFocus() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (![document.body, box.current].includes(document.activeElement as HTMLElement)) return;
    // Never a button, which a key meant for a text box would press; nor a box on a touch screen,
    // whose keyboard would hide the game from somebody about to speak.
    const entry = matchMedia("(pointer: fine)").matches && box.current?.querySelector("input");
    (entry || box.current)?.focus();
  });
  return box;
}
