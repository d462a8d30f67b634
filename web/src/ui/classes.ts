export type Tone = "coral" | "marigold" | "teal" | "lilac" | "plain";

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");
