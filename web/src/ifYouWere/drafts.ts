import { signal } from "@preact/signals";
import type { Ack } from "../protocol";
import { MAX_TEXT } from "../protocol";
import type { Table } from "./table";

type Draft = { value: string; verdict?: Ack["verdict"] };
type Box = "friend" | "answer" | "rewrite" | "guess" | "whisper";
type Send = (text: string) => Promise<Ack>;
type Options = {
  /** What the text is meant for, if that is not the prompt. */
  scope?: string | number;
  initial?: string;
  /** Leave the text in the box while it is on its way. */
  keep?: boolean;
};

// Kept outside the boxes, which a predicted guess takes away before the server has judged it.
const drafts = signal<Record<string, Draft & { meantFor: string }>>({});

/** One seat's half-typed text, which comes back if the server does not take it (T11). */
export function draftOf(view: Table, box: Box, usually: Send, options: Options = {}) {
  const { scope = view.prompt, initial = "", keep } = options;
  const key = `${box}/${view.you}`;
  const meantFor = [view.room.code, view.room.games_played, scope].join();
  const write = (draft: Draft) => {
    drafts.value = { ...drafts.value, [key]: { ...draft, meantFor } };
  };
  const kept = drafts.value[key];
  const { value, verdict }: Draft = kept?.meantFor === meantFor ? kept : { value: initial };
  async function onSend(text: string, send = usually) {
    write({ value: keep ? text : "" });
    const { error, verdict } = await send(text);
    const heldBack = send === usually && (verdict === "ambiguous" || verdict === "partial_name");
    if ((error || heldBack) && drafts.value[key]?.meantFor === meantFor)
      write({ value: text, verdict });
  }
  const onInput = (value: string) => write({ value });
  return {
    verdict,
    entry: { value, onSend, onInput, maxLength: MAX_TEXT },
    /** Sends the text in another way, which heeds no warning. */
    send: (regardless: Send) => onSend(value, regardless),
  };
}
