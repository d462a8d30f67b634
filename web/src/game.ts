import type { IconNode } from "lucide";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Connection, View } from "./net/connection";
import type { TileColor } from "./ui";

export type PhoneProps = {
  /** Every seat on this device, each with its view already loaded. Usually there is one. */
  seats: [Connection, ...Connection[]];
  /** The room's menu button, for the header. */
  menu: ComponentChildren;
  /** The room's banners (offline, paused, waiting on somebody away), for the top of the body. */
  notices: ComponentChildren;
  /** The audience's guess box and score, for the dock. Absent on a device that plays. */
  audience?: ComponentChildren;
};

export type TvProps = {
  screen: Connection;
  /** The room code and how to join, for a corner. */
  badge: ComponentChildren;
  notices: ComponentChildren;
};

export type ShownTile = { color: TileColor; label: string };

/** A moment worth keeping, for the recap and its picture. */
export type Highlight = {
  title: string;
  credit: string;
  rows: { label: string; text?: string; tiles?: ShownTile[] }[];
};

/** A prize for something other than winning. Nobody should be sorry to get one. */
export type Award = {
  /** Its name, such as “Quickest on the draw”. */
  title: string;
  icon: IconNode;
  /** Players' names. */
  winners: string[];
  /** What they did for it, such as “First to guess 5 words”. */
  reason: string;
};

/** What a game gives the app, which shows the lobby and the end itself. */
export type Game = {
  /** A whole screen while the game is in play, for players and audience. */
  Phone: FunctionComponent<PhoneProps>;
  Tv: FunctionComponent<TvProps>;
  /** The lobby's controls for this game: partners, teams and its own settings. */
  Setup: FunctionComponent<{ seat: Connection }>;
  /** A short, playful introduction that needs no room. */
  Intro: FunctionComponent<{ variant?: string; onDone: () => void }>;
  /** How the last turn ended, shown with the podium. */
  LastTurn: FunctionComponent<{ seats: Connection[] }>;
  /** The best moments of a finished game, best first. */
  highlights: (view: View) => Highlight[];
  /** A finished game's awards, best first. The finale shows the first four. */
  awards?: (view: View) => Award[];
};
