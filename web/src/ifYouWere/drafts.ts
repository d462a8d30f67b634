import { signal } from "@preact/signals";
import type { Ack } from "../protocol";
import { MAX_TEXT } from "../protocol";
import type { Table } from "./table";

type Draft = { value: string; verdict?: Ack["verdict"] };
type Box = "friend" | "answer" | "guess" | "whisper";

// Kept outside the boxes, which a predicted guess takes away before the server has judged it.
const drafts = signal<Record<string, Draft & { meantFor: string }>>({});

/**
 * One seat's half-typed text, which comes back if the server does not take it. It is meant for one
 * prompt (T11), or if it is a whisper for one turn.
 */
export function draftOf(view: Table, box: Box, send: (text: string) => Promise<Ack>) {
  const { room, stage, prompt, you } = view;
  const key = `${box}/${you}`;
  const meantFor = [room.code, room.games_played, box === "whisper" ? stage.turn : prompt].join();
  const write = (draft: Draft) => {
    drafts.value = { ...drafts.value, [key]: { ...draft, meantFor } };
  };
  const kept = drafts.value[key];
  const { value, verdict }: Draft = kept?.meantFor === meantFor ? kept : { value: "" };
  async function onSend(text: string) {
    write({ value: "" });
    const { error, verdict } = await send(text);
    const turnedDown = error || verdict === "ambiguous" || verdict === "partial_name";
    if (turnedDown && drafts.value[key]?.meantFor === meantFor) write({ value: text, verdict });
  }
  const onInput = (value: string) => write({ value });
  return { verdict, entry: { value, onSend, onInput, maxLength: MAX_TEXT } };
}
