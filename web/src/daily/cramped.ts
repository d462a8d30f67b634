import { useEffect, useState } from "preact/hooks";

const CRAMPED_PX = 520;

/** Whether a keyboard has left little of the screen. No media query can see one. */
export function useCramped() {
  const [cramped, setCramped] = useState(false);
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = () =>
      setCramped(
        viewport.height * viewport.scale < CRAMPED_PX &&
          document.activeElement?.tagName === "INPUT",
      );
    viewport.addEventListener("resize", measure);
    return () => viewport.removeEventListener("resize", measure);
  }, []);
  return cramped;
}
