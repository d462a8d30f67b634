import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Zooms its contents, up to `most`, to fit the height that its class gives it. For a TV. */
export function Fit(props: { most?: number; class?: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  function fit() {
    const box = frame.current;
    const contents = box?.firstElementChild as HTMLElement;
    for (let zoom = props.most ?? 1; box && zoom > 0.3; zoom *= 0.92) {
      contents.style.setProperty("zoom", `${zoom}`);
      if (box.scrollHeight <= box.clientHeight) break;
    }
  }
  useLayoutEffect(fit);
  useEffect(() => {
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <div ref={frame} class={props.class} style={{ minHeight: 0, overflow: "hidden" }}>
      <div style={{ padding: "0.4rem" }}>{props.children}</div>
    </div>
  );
}
