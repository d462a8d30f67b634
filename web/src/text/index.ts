import { server, text } from "catalogue";
import { TABLE, TEAM_NAMES } from "../protocol";

/** Every word that the client shows, compiled from `src/parlour/languages` by `catalogue.mjs`. */
export { text };

/** This device's. The server sends each language a page of its own. */
export const language = document.documentElement.lang;

/** One of the server's sentences. A parameter may be a sentence too. */
export type Sentence = { key?: string | null; params?: Record<string, unknown> | null };

/** What the server said, in this device's language if that has the key. */
export function said({ key, params }: Sentence, english: string): string {
  const sentence = server[key ?? ""];
  if (!sentence) return english;
  const values = { ...params };
  for (const [name, value] of Object.entries(values)) {
    if ((value as Sentence | null)?.key) values[name] = said(value as Sentence, "");
  }
  return sentence(values);
}

/** The label for an id that came from the server, which may be somebody's own text. */
export const labelFor = (labels: Record<string, string>, id: string | null | undefined) =>
  id && Object.keys(labels).includes(id) ? labels[id] : undefined;

/** What to call a pile of points: a team by its label, and a player by their name. */
export const accountName = (account: string) =>
  account === TABLE
    ? text.app.table
    : (Object.values(text.labels.teams)[(TEAM_NAMES as readonly string[]).indexOf(account)] ??
      account);
