import { signal } from "@preact/signals";
import type { Ack } from "../protocol";
import { MAX_TEXT } from "../protocol";
import type { Table } from "./table";

type Draft = { value: string; verdict?: Ack["verdict"] };

// Kept outside the boxes, which come and go as the floor opens and closes.
const drafts = signal<Record<string, Draft>>({});

/** One seat's half-typed text for this turn. It comes back if the server does not take it. */
export function draftOf(view: Table, box: string, send: (text: string) => Promise<Ack>) {
  const key = [view.room.code, view.room.games_played, view.stage.turn, view.you, box].join("/");
  const write = (draft: Draft) => {
    drafts.value = { ...drafts.value, [key]: draft };
  };
  const { value, verdict }: Draft = drafts.value[key] ?? { value: "" };
  async function onSend(text: string) {
    write({ value: "" });
    const { error, verdict } = await send(text);
    if (error || verdict === "ambiguous" || verdict === "partial_name") {
      write({ value: text, verdict });
    }
  }
  const onInput = (value: string) => write({ value });
  return { verdict, entry: { value, onSend, onInput, maxLength: MAX_TEXT } };
}
