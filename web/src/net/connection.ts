import { batch, computed, signal } from "@preact/signals";
import { type Ack, type Action, HOLDS_FOR, type PrivateView, type PublicView } from "../protocol";
import { language, said, text } from "../text";

/** During a game, a view also has the fields of that game's surface. */
export type View = PublicView & PrivateView & { prompt?: number };
export type Bye = { error: string; message: string; removed?: boolean };
/** An action answers the prompt on the screen, unless it names another, or with null none. */
export type Outgoing = Action & { prompt?: number | null };

type Update = Partial<Bye> &
  Pick<Ack, "key" | "params"> & {
    now: number;
    view?: View;
    set?: Partial<View>;
    add?: Record<string, unknown[]>;
    acks?: Ack[];
  };
type Pending = {
  message: Action & { id: string; prompt?: number };
  predict?: (view: View) => View;
  resolve: (ack: Ack) => void;
  /** It answers a prompt that only a prediction has shown so far. */
  held: boolean;
  /** The room as it was at the tap. */
  room?: View["room"];
};

const PASSING_TROUBLE = ["reconnect", "not_stored", "too_fast", "server_fault", "bad_request"];
const PING_MS = 4000;
const SILENCE_MS = 10_000;
const NO_SUCH_PROMPT = -1;

export const uniqueId = (words = 2) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (part) => part.toString(36)).join("");

const holdsFor = (type: Action["type"]) => HOLDS_FOR[type] ?? "prompt";

/** Whether the room has left behind the game, or the part of it, that a tap was meant for. */
function hasLapsed({ message, room: then }: Pending, now?: View["room"]) {
  const span = holdsFor(message.type);
  if (span === "room" || !then || !now) return false;
  return (
    then.games_played !== now.games_played || (span === "status" && then.status !== now.status)
  );
}

/** One seat's, or one TV's, line to a room. It mends itself and resends what went unanswered. */
export class Connection {
  private readonly stored = signal<View | null>(null);
  private readonly pending = signal<Pending[]>([]);
  readonly online = signal(false);
  /** Set when the server has turned this device away for good. */
  readonly bye = signal<Bye | null>(null);
  /** The server's view with this device's unanswered taps applied. Null until it first arrives. */
  readonly view = computed(() =>
    this.pending.value.reduce(
      (view, { message, predict }) =>
        view && predict && (message.prompt ?? view.prompt) === view.prompt ? predict(view) : view,
      this.stored.value,
    ),
  );

  private socket: WebSocket | null = null;
  private failures = 0;
  private retry = 0;
  private heardAt = 0;
  private roomTime = 0;
  private readonly pulse = setInterval(() => this.checkPulse(), PING_MS);
  private readonly wake = () => (this.socket ? this.checkPulse() : this.connect());

  constructor(
    readonly code: string,
    readonly token?: string,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    this.connect();
  }

  /** Time is the server's: the phone's own date plays no part. */
  msLeft(deadline: number): number {
    const passing = this.online.peek() && this.stored.peek()?.room.running;
    return deadline - this.roomTime - (passing ? performance.now() - this.heardAt : 0);
  }

  /** Whether an action of this type is on its way, so that its button can show it at once. */
  isSending(type: Action["type"]): boolean {
    return this.pending.value.some(({ message }) => message.type === type);
  }

  /** Resolves with the answer, refusals too. `predict` shows the effect in the meantime. */
  send<Seen extends View>(action: Outgoing, predict?: (view: Seen) => Seen): Promise<Ack> {
    const stored = this.stored.peek();
    const shown = holdsFor(action.type) === "prompt" ? this.view.peek()?.prompt : undefined;
    const prompt = action.prompt === undefined ? shown : (action.prompt ?? undefined);
    const held = prompt !== undefined && prompt === shown && prompt !== stored?.prompt;
    const room = stored?.room;
    return new Promise((resolve) => {
      const message = { ...action, id: uniqueId(), prompt };
      const entry = { message, predict: predict as Pending["predict"], resolve, held, room };
      this.pending.value = [...this.pending.peek(), entry];
      if (!held) this.transmit(message);
    });
  }

  close() {
    clearInterval(this.pulse);
    clearTimeout(this.retry);
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.hangUp();
  }

  private transmit(message: object) {
    if (this.online.peek()) this.socket?.send(JSON.stringify(message));
  }

  /** A lapsed tap is still sent, since only the server knows whether it counted the first time. */
  private resend(entry: Pending) {
    const lapsed = hasLapsed(entry, this.stored.peek()?.room);
    this.transmit(lapsed ? { ...entry.message, prompt: NO_SUCH_PROMPT } : entry.message);
  }

  private connect() {
    clearTimeout(this.retry);
    const url = new URL(`api/rooms/${encodeURIComponent(this.code)}/socket`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: this.token, lang: language }));
    socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    socket.onclose = () => this.reconnect();
    this.socket = socket;
    this.heardAt = performance.now();
  }

  private hangUp() {
    const socket = this.socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    if (this.online.peek()) this.roomTime = -this.msLeft(0);
    this.socket = null;
    this.online.value = false;
  }

  private reconnect() {
    this.hangUp();
    // Spread out, so that a restarted server does not get every phone in the same instant.
    const wait = Math.min(3000, 200 * 2 ** this.failures++) * (0.5 + Math.random());
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private checkPulse() {
    const silence = performance.now() - this.heardAt;
    if (this.socket && silence > SILENCE_MS) this.reconnect();
    else if (silence > PING_MS / 2) this.transmit({ type: "ping" });
  }

  private receive(update: Update) {
    if (update.error) {
      if (PASSING_TROUBLE.includes(update.error)) return this.reconnect();
      this.close();
      this.bye.value = { ...(update as Bye), message: said(update, update.message ?? "") };
      return;
    }
    this.heardAt = performance.now();
    this.roomTime = update.now;
    if (update.view || update.set || update.add) {
      const view: Record<string, unknown> = {
        ...(update.view ?? this.stored.peek()),
        ...update.set,
      };
      for (const [name, items] of Object.entries(update.add ?? {})) {
        view[name] = [...(view[name] as unknown[]), ...items];
      }
      this.stored.value = view as unknown as View;
    }
    if (!this.online.peek()) {
      this.online.value = true;
      this.failures = 0;
      for (const entry of this.pending.peek()) if (!entry.held) this.resend(entry);
    }
    for (const ack of update.acks ?? []) this.settle(ack);
  }

  private settle(ack: Ack) {
    const answered = this.pending.peek().find(({ message }) => message.id === ack.id);
    if (!answered) return;
    this.pending.value = this.pending.peek().filter((entry) => entry !== answered);
    answered.resolve(ack);
    const { prompt } = answered.message;
    const movedOn = this.stored.peek()?.prompt !== prompt;
    for (const entry of this.pending.peek()) {
      if (!entry.held || prompt === undefined || entry.message.prompt !== prompt + 1) continue;
      if (ack.error && (movedOn || this.view.peek()?.prompt === prompt)) {
        // These taps were made for a word that never came up.
        this.settle({ id: entry.message.id, error: "too_late", message: text.net.tooLate });
      } else if (movedOn) {
        entry.held = false;
        this.transmit(entry.message);
      }
    }
  }
}
