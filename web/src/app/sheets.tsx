/** The app's own sheets are about the room, so they stay open while the game moves on. */
import type { ComponentChildren } from "preact";
import { text } from "../text";
import * as ui from "../ui";
import { GAMES, type GameId } from "./games";

export { closeSheet, closing, Sheets } from "../ui";

export const openSheet = (title: string, body: ComponentChildren) =>
  ui.openSheet(title, body, "screen");

export const confirm = (
  deed: string,
  question: string,
  action: () => unknown,
  lasts: ui.Lasts = "screen",
) => ui.confirm(deed, question, action, { lasts });

export function openIntro(game: GameId, variant?: string) {
  const { Intro } = GAMES[game];
  openSheet(text.app.titles[game], <Intro variant={variant} onDone={ui.closeSheet} />);
}
