export const figure = (amount: number) => amount.toLocaleString("en");

export const count = (amount: number, one: string, many = `${one}s`) =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

/** Keeps a user's right-to-left text from reordering the sentence around it. */
export const isolate = (words: string) =>
  /[\u0590-\u08ff]/.test(words) ? `\u2068${words}\u2069` : words;
