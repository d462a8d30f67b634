import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./Button";
import { keepDrafts, restoreDrafts } from "./drafts";
import { catchBack } from "./history";
import { type Lasts, Lifetime, sceneOf } from "./scene";
import "./Sheet.css";

const FOCUSABLE =
  "a[href],button:enabled,input:enabled,select:enabled,textarea:enabled,summary,[tabindex='0']";

type Props = { title: string; onClose: () => void; lasts?: Lasts; children?: ComponentChildren };

/** A modal dialog, open for as long as it is rendered. It asks to be closed when its time is up. */
export function Sheet({ title, onClose, lasts = "prompt", children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const scene = sceneOf(lasts);
  const openedIn = useRef(scene);
  useLayoutEffect(() => {
    if (scene !== openedIn.current) onClose();
  }, [scene]);
  useLayoutEffect(() => restoreDrafts(sheet.current as HTMLElement, title, scene), []);
  function dismiss() {
    if (sheet.current) keepDrafts(sheet.current, title, scene);
    onClose();
  }
  const onBack = useRef(dismiss);
  onBack.current = dismiss;
  useLayoutEffect(() => catchBack(() => onBack.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheet.current?.focus();
    return () => opener?.focus();
  }, []);
  // A control that removes itself would otherwise drop focus behind the sheet.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) sheet.current?.focus();
  });
  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") dismiss();
    if (event.key !== "Tab" || !sheet.current) return;
    const stops = Array.from(sheet.current.querySelectorAll<HTMLElement>(FOCUSABLE)).filter(
      (stop) => stop.offsetParent,
    );
    if (event.shiftKey) stops.reverse();
    if (event.target === stops[stops.length - 1] || event.target === sheet.current) {
      event.preventDefault();
      stops[0]?.focus();
    }
  }
  return (
    <div class="sheet-layer">
      <div class="sheet-backdrop" aria-hidden="true" data-control onClick={dismiss} />
      <div
        class="sheet panel stack"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={sheet}
        onKeyDown={onKeyDown}
      >
        <div class="row">
          <h2 class="grow" dir="auto">
            {title}
          </h2>
          <Button icon={X} label={text.ui.close} onClick={dismiss} />
        </div>
        <Lifetime.Provider value={lasts}>{children}</Lifetime.Provider>
      </div>
    </div>
  );
}
