import type { Connection } from "../net/connection";
import { request, requestJson } from "../net/http";
import { type DeckSummary, type Grid, MAX_DECK_BYTES } from "../protocol";
import { type Sentence, text } from "../text";

export type Kind = DeckSummary["kind"] | "tiles";
export type Column = { value: string; label: string; samples: string[]; says: Sentence };
export type Preview = {
  cards: number;
  turns?: number;
  known_to_bots?: number;
  sample: { text: string; category?: string }[];
  dropped?: { reason: keyof typeof text.decks.reasons; count: number; examples: string[] }[];
  column?: string;
  columns?: Column[];
  grid?: Grid;
};
export type Edits = {
  skip_columns: number[];
  skip_rows: number[];
  keep_rows: number[];
  mend: [row: number, column: number, text: string][];
};
export type Upload = {
  data: Blob;
  filename?: string;
  name?: string;
  column?: string;
  mixed?: boolean;
  lang?: string;
  notes?: boolean;
  edits?: Edits;
  // The page of the grid to answer with
  sheet?: number;
  find?: string;
  start?: number;
};

const path = (seat: Connection, kind: Kind) => `api/rooms/${seat.code}/decks/${kind}`;

/** POST only previews; PUT puts the deck in play. */
export async function send(seat: Connection, kind: Kind, method: "POST" | "PUT", upload: Upload) {
  const { data, filename, name, column, mixed, notes, sheet, find, start, lang } = upload;
  const edits = new Blob(upload.edits ? [JSON.stringify(upload.edits)] : []);
  if (data.size > MAX_DECK_BYTES) throw new Error(text.decks.tooLarge(MAX_DECK_BYTES >> 20));
  // Read first, or a folder or a vanished file would look like a lost connection.
  const body = await new Response(new Blob([edits, data])).arrayBuffer().catch(() => {
    throw new Error(text.decks.unreadable);
  });
  const asked = {
    filename,
    name,
    column,
    mixed,
    notes,
    sheet,
    find,
    start,
    lang,
    edits: edits.size,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(asked)) {
    if (value !== undefined) query.set(key, `${value}`);
  }
  const address = `${path(seat, kind)}?${query}`;
  return requestJson<Preview>(address, { method, token: seat.token, body });
}

export const fetchDeck = async (seat: Connection, kind: Kind) =>
  (await request(path(seat, kind), { token: seat.token })).blob();

export const putBack = (seat: Connection, kind: Kind) =>
  request(path(seat, kind), { method: "DELETE", token: seat.token });
