import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

type Field = HTMLInputElement | HTMLTextAreaElement;
const FIELDS = "textarea, input[type=text], input:not([type])";

const drafts = new Map<string, { scene: string; texts: Map<string, string> }>();
const nameOf = (field: Field) => field.getAttribute("aria-label") ?? field.id;

/** Returns `keep`, after which what was typed in a sheet is there when it next opens in `scene`. */
export function useDrafts(sheet: RefObject<HTMLElement>, title: string, scene: string) {
  // A field may be gone by the time the sheet closes, as when a pasted list is being previewed.
  const typedIn = useMemo(() => new Map<string, Field>(), []);
  useLayoutEffect(() => {
    sheet.current?.addEventListener("input", ({ target }) => {
      const field = target as Field;
      if (field.matches(FIELDS)) typedIn.set(nameOf(field), field);
    });
    const draft = drafts.get(title);
    drafts.delete(title);
    if (draft?.scene !== scene) return;
    for (const field of sheet.current?.querySelectorAll<Field>(FIELDS) ?? []) {
      const typed = draft.texts.get(nameOf(field));
      if (!typed) continue;
      field.value = typed;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }, []);
  return () => {
    const texts = new Map(Array.from(typedIn, ([name, field]) => [name, field.value]));
    if (texts.size) drafts.set(title, { scene, texts });
  };
}
