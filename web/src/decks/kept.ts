/** The decks that the server keeps for this device. */
import { signal } from "@preact/signals";
import type { Connection } from "../net/connection";
import { request, requestJson } from "../net/http";
import type { KeptDeck } from "../protocol";
import type { Kind } from "./api";
import { keyForKeeping, keyOfBrowser, keyOfMachine } from "./keys";

/** `key` opens the collection that it is in. */
export type Kept = KeptDeck & { key: string };

/** The last used comes first. */
export const keptDecks = signal<Kept[]>([]);

const inRoom = (seat: Connection) => `api/rooms/${seat.code}/kept`;
export const placeOf = ({ key, id }: Kept) => `${key} ${id}`;

let changes = 0;

function note(key: string, answer: KeptDeck) {
  const deck = { ...answer, key };
  changes++;
  keptDecks.value = [deck, ...keptDecks.value.filter((old) => placeOf(old) !== placeOf(deck))];
}

async function collection(key: string | null) {
  if (!key) return [];
  const { decks } = await requestJson<{ decks: KeptDeck[] }>("api/kept", { token: key });
  return decks.map((deck) => ({ ...deck, key }));
}

export async function listKept(): Promise<void> {
  const before = changes;
  const decks = [
    ...(await collection(await keyOfMachine())),
    ...(await collection(keyOfBrowser())),
  ];
  // A list that set out before a change would undo it on the screen.
  if (changes !== before) return listKept();
  keptDecks.value = decks.sort((a, b) => b.expires - a.expires);
}

/** Keeps the deck of this kind that is in play. */
export async function keep(seat: Connection, kind: Kind, name: string) {
  const key = await keyForKeeping();
  note(key, await requestJson(inRoom(seat), { token: seat.token, json: { key, kind, name } }));
}

/** `path` is that of a route which adds to a collection. */
export async function addToKept(path: string, content: { json?: unknown; body?: BodyInit }) {
  const key = await keyForKeeping();
  note(key, await requestJson(`api/kept/${path}`, { token: key, ...content }));
}

export async function change({ key, id }: Kept, json: { name?: string; deleted?: boolean }) {
  note(key, await requestJson(`api/kept/${id}`, { method: "PATCH", token: key, json }));
}

export async function putInPlay(seat: Connection, { key, id }: Kept) {
  try {
    await request(inRoom(seat), { method: "PUT", token: seat.token, json: { key, id } });
  } finally {
    // It has been renewed, or else another window may have deleted it.
    listKept().catch(() => {});
  }
}

export const idsInPlay = async (seat: Connection) =>
  (await requestJson<{ ids: string[] }>(inRoom(seat), { token: seat.token })).ids;
