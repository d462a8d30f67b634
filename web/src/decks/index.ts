import type { Connection } from "../net/connection";

export const DeckShelf = (_: { seat: Connection }) => null;
export const PrintButton = (_: { game: string; seat?: Connection }) => null;
