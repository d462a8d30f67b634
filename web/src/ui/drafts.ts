/** Text that was left in a sheet, which is there again when the sheet next opens in that scene. */

const drafts = new Map<string, { scene: string; texts: Map<string, string> }>();

type Field = HTMLInputElement | HTMLTextAreaElement;
const fieldsOf = (sheet: HTMLElement) =>
  Array.from(sheet.querySelectorAll<Field>("textarea, input[type=text], input:not([type])"));
const nameOf = (field: Field) => field.getAttribute("aria-label") ?? field.id;

export function keepDrafts(sheet: HTMLElement, title: string, scene: string) {
  const texts = new Map(fieldsOf(sheet).map((field) => [nameOf(field), field.value]));
  if (texts.size) drafts.set(title, { scene, texts });
}

export function restoreDrafts(sheet: HTMLElement, title: string, scene: string) {
  const draft = drafts.get(title);
  drafts.delete(title);
  if (draft?.scene !== scene) return;
  for (const field of fieldsOf(sheet)) {
    const typed = draft.texts.get(nameOf(field));
    if (!typed) continue;
    field.value = typed;
    // Whoever holds the field's text learns of it as if it had been typed.
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
