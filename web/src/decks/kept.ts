import { signal } from "@preact/signals";
import type { Kind } from "./api";

/** A deck as the server wrote it out, so that it reads back as the very same cards. */
export type Kept = {
  kind: Kind;
  name: string;
  label: string;
  cards: number;
  mixed: boolean;
  csv: ArrayBuffer;
};

export const keptDecks = signal<Kept[]>([]);

const STORE = "decks";
const keyOf = ({ kind, label, cards }: Kept) => [kind, label, cards];

/** Make any change, then bring `keptDecks` up to date. */
export function syncKept(change?: (store: IDBObjectStore) => void) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open("parlour");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      change?.(store);
      const all = store.getAll();
      transaction.onabort = reject;
      transaction.oncomplete = () => {
        keptDecks.value = all.result;
        resolve();
      };
      opening.result.close();
    };
  });
}

export const keep = (deck: Kept) => syncKept((store) => store.put(deck, keyOf(deck)));
export const forget = (deck: Kept) => syncKept((store) => store.delete(keyOf(deck)));
