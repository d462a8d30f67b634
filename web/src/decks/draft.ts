import { signal } from "@preact/signals";
import type { Connection } from "../net/connection";
import type { Refusal } from "../net/http";
import { text } from "../text";
import { announce, play, toast } from "../ui";
import { type Column, type Kind, type Preview, send, type Upload } from "./api";
import { question } from "./wording";

/** What the server made of an upload: a preview, or else a question about `columns`. */
export type Reading = { upload: Upload; columns: Column[]; preview?: Preview };

/** A deck on its way in. It outlives its sheet, so that closing that loses no typing or mending. */
export class Draft {
  readonly pasted = signal("");
  readonly reading = signal<Reading | undefined>(undefined);
  /** The host's latest choices, while the reading has yet to catch up with them. */
  readonly wanted = signal<Upload | undefined>(undefined);

  constructor(
    readonly seat: Connection,
    readonly kind: Kind,
  ) {}

  get upload() {
    return this.wanted.value ?? this.reading.value?.upload;
  }

  async read(upload: Upload) {
    this.wanted.value = undefined;
    try {
      const { preview } = await this.show(upload);
      play("right");
      announce(text.decks.found(this.kind, preview.cards));
    } catch (error) {
      const columns = (error as Refusal).details?.columns as Column[] | undefined;
      if (!columns) throw error;
      this.reading.value = { upload, columns };
      announce(question(this.kind, columns));
    }
  }

  /** Changes made while one is being read all go together in the next request. */
  async change(change: Partial<Upload>) {
    const busy = this.wanted.value;
    if (!this.upload) return;
    this.wanted.value = { ...this.upload, ...change };
    if (busy) return;
    try {
      for (let sent: Upload | undefined; this.wanted.value && sent !== this.wanted.value; ) {
        sent = this.wanted.value;
        const { preview } = await this.show(sent, () => !!this.wanted.value);
        announce(text.decks.found(this.kind, preview.cards));
      }
    } catch (error) {
      toast((error as Error).message, "bad");
    }
    this.wanted.value = undefined;
  }

  back() {
    this.reading.value = this.wanted.value = undefined;
  }

  clear() {
    this.back();
    this.pasted.value = "";
  }

  private async show(upload: Upload, stillWanted = () => true) {
    const preview = await send(this.seat, this.kind, "POST", upload);
    const reading = { upload, columns: preview.columns ?? [], preview };
    if (stillWanted()) this.reading.value = reading;
    return reading;
  }
}

const drafts = new Map<Kind, Draft>();

export function draftOf(seat: Connection, kind: Kind) {
  const old = drafts.get(kind);
  const draft = old?.seat === seat ? old : new Draft(seat, kind);
  drafts.set(kind, draft);
  return draft;
}
