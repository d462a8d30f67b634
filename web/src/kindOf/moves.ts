/** Each move, with what the player's own screen shows until the server answers. */
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import type { KindOfAction, Remark } from "../protocol";
import { toast } from "../ui";
import { moved, type Section } from "./tiles";
import { openWord, type Table, tableOf } from "./view";

export type Gesture = Extract<KindOfAction, { type: "signal" }>["gesture"];

function remarked(view: Table, remark: Omit<Remark, "id" | "by">): Table {
  const id = (view.feed[view.feed.length - 1]?.id ?? 0) + 1;
  return { ...view, feed: [...view.feed, { ...remark, id, by: view.you ?? "" }] };
}

const describing = (view: Table, word: string | null, solved = view.stage.solved): Table => ({
  ...view,
  prompt: view.prompt + 1,
  board: [],
  feed: [],
  asked: false,
  hand: { game: "kind-of", word, near_misses: [], credited: null },
  stage: { ...view.stage, chosen: word !== null, solved },
});

export function choose(seat: Connection, word: string) {
  if (word === tableOf(seat).hand?.word) return;
  void act<Table>(seat, { type: "choose", word }, (view) => describing(view, word));
}

/** With no section, the tile is taken back. */
export const move = (seat: Connection, tile: string, section?: Section) =>
  act<Table>(
    seat,
    section ? { type: "place", tile, section } : { type: "take_back", tile },
    (view) => ({ ...view, board: moved(view.board, tile, section), asked: view.asked && !section }),
  );

export const signal = (seat: Connection, gesture: Gesture, at?: number) =>
  act<Table>(seat, { type: "signal", gesture, at }, (view) =>
    remarked(view, { kind: gesture, at }),
  );

export const say = (seat: Connection, type: "guess" | "question", text: string) =>
  act<Table>(seat, { type, text }, (view) => remarked(view, { kind: type, text }));

export async function award(seat: Connection, to: string, word: string) {
  const action = { type: "award", to, word } as const;
  if (tableOf(seat).hand) {
    const { message } = await seat.send<Table>(action, (view) =>
      describing(view, null, [...view.stage.solved, { word, by: to }]),
    );
    if (!message) return;
    if (openWord(tableOf(seat)) !== word) return toast(message);
  }
  // The buzzer may have gone while the tap was on its way. Named, the word needs no prompt (T3).
  await act(seat, { ...action, prompt: null });
}
