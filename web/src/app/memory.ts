/** A `solo` seat was taken with Play now. */
export type SavedSeat = { name: string; token: string; solo?: boolean };
/** The next room that this browser opens goes on where this one stopped. */
export type Opened = { code: string; invitation: string };
/** How a game played for one score went. */
export type Mark = { rating: number; score: number };
type Kept = {
  name: string;
  lastRoom: string;
  lastSoloRoom: string;
  lastOpened: Opened;
  hideCode: boolean;
  keptKey: string;
  /** The last game whose finale was shown. */
  shown: string;
  /** `before` is a group's best until its latest `game`, whose score may yet be corrected. */
  bests: { group: string; game: string; latest: Mark; before?: Mark }[];
  [room: `room.${string}`]: SavedSeat[];
  [solo: `solo.${string}`]: unknown;
  [screen: `screen.${string}`]: string;
  [invitation: `invitation.${string}`]: string;
  [arrival: `arrival.${string}`]: { id: string; link?: string };
};

// A browser that forbids storage can still play until the page is closed.
const unsaved = new Map<string, string>();

export function recall<Key extends keyof Kept>(key: Key): Kept[Key] | null {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`parlour.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep<Key extends keyof Kept>(key: Key, value: Kept[Key] | null) {
  try {
    if (value === null) localStorage.removeItem(`parlour.${key}`);
    else localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export const savedSeats = (code: string) => recall(`room.${code}`) ?? [];

export function saveSeat(code: string, { name, token, solo }: SavedSeat) {
  const others = savedSeats(code).filter((seat) => seat.name !== name);
  keep(`room.${code}`, [...others, { name, token, solo }]);
}

/** A quick game with bots is remembered apart, so that the party's room stays one tap away. */
export function rememberRoom(code: string, hasCompany: boolean) {
  const solo = !hasCompany && savedSeats(code).some((seat) => seat.solo);
  keep(solo ? "lastSoloRoom" : "lastRoom", code);
}

export function forgetSeat(code: string, token?: string) {
  const rest = savedSeats(code).filter((seat) => seat.token !== token);
  keep(`room.${code}`, rest.length ? rest : null);
}
