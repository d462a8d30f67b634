/** Moving to the server the decks that earlier versions kept in the browser. */
import { signal } from "@preact/signals";
import type { Kind } from "./api";
import { addToKept } from "./kept";

type OldDeck = {
  kind: Kind;
  name: string;
  label: string;
  cards: number;
  mixed: boolean;
  csv: ArrayBuffer;
};

/** Those that the server has refused, and which therefore stay in the browser. */
export const leftBehind = signal<{ deck: OldDeck; why: string }[]>([]);

const STORE = "decks";

function inBrowser<Result>(ask: (store: IDBObjectStore) => IDBRequest<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open("parlour");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const asked = ask(transaction.objectStore(STORE));
      transaction.onabort = reject;
      transaction.oncomplete = () => resolve(asked.result);
      opening.result.close();
    };
  });
}

/** Sending a deck twice is harmless: the server keeps the same cards once. */
export async function carryOver() {
  // A browser that refuses storage has none.
  const decks: OldDeck[] = await inBrowser((store) => store.getAll()).catch(() => []);
  const refused = [];
  for (const deck of decks) {
    const { kind, name, label, cards, mixed, csv } = deck;
    const query = new URLSearchParams({ name: label, shown: name, mixed: `${mixed}` });
    try {
      await addToKept(`${kind}?${query}`, { body: csv });
      await inBrowser((store) => store.delete([kind, label, cards])).catch(() => {});
    } catch (error) {
      refused.push({ deck, why: (error as Error).message });
    }
  }
  leftBehind.value = refused;
}
