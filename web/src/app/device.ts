import { effect, signal } from "@preact/signals";
import { type Bye, Connection, type View } from "../net/connection";
import { request } from "../net/http";
import { text } from "../text";
import { type Arrival, arrive } from "./arriving";
import { forgetSeat, rememberRoom, type SavedSeat, savedSeats, saveSeat } from "./memory";
import { go } from "./route";

/** This device's seats in one room. */
export class Device {
  readonly connections = signal<Connection[]>([]);
  /** Why the room last turned one of them away. */
  readonly bye = signal<Bye | null>(null);
  private leaving: Connection | null = null;
  private readonly stopWatching: () => void;

  constructor(readonly code: string) {
    for (const { token } of savedSeats(code)) this.open(token);
    this.stopWatching = effect(() => {
      const refused = this.connections.value.find((seat) => seat.bye.value);
      if (!refused || this.leaving === refused) return;
      const bye = refused.bye.value as Bye;
      if (["bad_token", "no_such_room"].includes(bye.error)) forgetSeat(code, refused.token);
      this.bye.value =
        bye.error === "bad_token" && !bye.removed ? { ...bye, message: text.app.seatLost } : bye;
      this.drop(refused);
    });
  }

  /** The seats whose views have arrived. */
  get seats(): Connection[] {
    return this.connections.value.filter((seat) => seat.view.value?.you);
  }

  /** The seat that runs the menu. Only for screens that are shown to a seated device. */
  get lead(): Connection {
    const { seats } = this;
    return (seats.find((seat) => isHost(viewOf(seat))) ?? seats[0]) as Connection;
  }

  get names(): string[] {
    return this.seats.map((seat) => viewOf(seat).you as string);
  }

  seatOf(name: string): Connection | undefined {
    return this.seats.find((seat) => viewOf(seat).you === name);
  }

  /** Over HTTP, because the room closes the seat's socket instead of answering on it. */
  async leave(seat: Connection) {
    const { token } = seat;
    this.leaving = seat;
    try {
      await request(`api/rooms/${this.code}/actions`, { token, json: { type: "leave" } });
      forgetSeat(this.code, token);
      this.drop(seat);
      if (!this.connections.peek().length) go();
    } finally {
      this.leaving = null;
    }
  }

  async sit(arrival: Arrival, token?: string): Promise<SavedSeat> {
    const seat = await arrive<SavedSeat>(this.code, "seats", arrival, token);
    saveSeat(this.code, seat);
    this.bye.value = null;
    this.open(seat.token);
    return seat;
  }

  close() {
    this.stopWatching();
    for (const seat of this.connections.peek()) seat.close();
  }

  private open(token: string) {
    rememberRoom(this.code, false);
    this.connections.value = [...this.connections.peek(), new Connection(this.code, token)];
  }

  private drop(seat: Connection) {
    seat.close();
    this.connections.value = this.connections.peek().filter((other) => other !== seat);
  }
}

/** For screens that are shown only once the view has arrived. */
export const viewOf = (seat: Connection) => seat.view.value as View;
export const isHost = (view: View) => view.you === view.room.host;
export const isOwner = (view: View) => view.you === view.room.owner;
