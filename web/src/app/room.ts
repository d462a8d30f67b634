import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { type Action, AVATARS, type Player, type RoomSummary } from "../protocol";
import { text } from "../text";
import { announce, play } from "../ui";
import { viewOf } from "./device";
import { rememberRoom } from "./memory";

/** Send an action, showing at once what it does to the room. */
export const changeRoom = (seat: Connection, action: Action, change: Partial<RoomSummary>) =>
  act(seat, action, (view) => ({ ...view, room: { ...view.room, ...change } }));

/** Send an action, showing at once what it does to the seat's own player. */
export const changeSelf = (seat: Connection, action: Action, change: Partial<Player>) =>
  act(seat, action, (view) => ({
    ...view,
    players: view.players.map((one) => (one.name === view.you ? { ...one, ...change } : one)),
  }));

export const setPaused = (seat: Connection, paused: boolean) =>
  changeRoom(seat, { type: paused ? "pause" : "resume" }, { paused });

export const setWatching = (seat: Connection, watching: boolean) =>
  changeSelf(seat, { type: "watch", watching }, { watching });

export const playerNamed = (view: View, name: string | null) =>
  view.players.find((player) => player.name === name);

/** Most of a large audience is not in the list of players. */
export const unlisted = (name: string): Player => ({
  name,
  avatar: name.length % AVATARS,
  audience: true,
  watching: true,
});

export function selfOf(seat: Connection) {
  const view = viewOf(seat);
  return view.you ? (playerNamed(view, view.you) ?? unlisted(view.you)) : undefined;
}

/** What `Avatar` and `PlayerChip` need. */
export const looksOf = (view: View, { name, avatar, bot, away }: Player) => ({
  name,
  seed: avatar,
  bot,
  away,
  host: name === view.room.host,
});

/** A game with bots becomes the party's room once somebody else has joined it. */
export function useCompany({ room, players }: View) {
  const hasCompany = players.filter(({ bot }) => !bot).length > 1;
  useLayoutEffect(() => {
    if (hasCompany) rememberRoom(room.code, true);
  }, [hasCompany]);
}

export function useArrivals({ players }: View) {
  const known = useRef(players);
  useEffect(() => {
    const before = new Set(known.current.map(({ name }) => name));
    const newcomers = players.map(({ name }) => name).filter((name) => !before.has(name));
    known.current = players;
    if (!newcomers.length) return;
    play("join");
    announce(text.app.arrived(newcomers));
  }, [players]);
}
