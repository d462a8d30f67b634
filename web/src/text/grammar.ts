export const figure = (amount: number) => amount.toLocaleString("en");

export const count = (amount: number, one: string, many = `${one}s`) =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

/** Keeps a user's right-to-left text from reordering the sentence around it. */
export const isolate = (words: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(words) ? `\u2068${words}\u2069` : words;

/** Names for a sentence: up to three, or two and how many more. */
export function list(names: string[]) {
  const shown = names.slice(0, names.length > 3 ? 2 : 3).map(isolate);
  const last = names.length > 3 ? count(names.length - 2, "other") : shown.pop();
  return shown.length ? `${shown.join(", ")} and ${last}` : (last ?? "");
}
