import { effect, signal } from "@preact/signals";
import { type Bye, Connection, type View } from "../net/connection";
import { requestJson } from "../net/http";
import { forgetSeat, keep, type SavedSeat, savedSeats, saveSeat } from "./memory";

type SeatRequest = { name?: string; password?: string; link?: string };

/** This device's seats in one room. */
export class Device {
  readonly connections = signal<Connection[]>([]);
  /** Why the room last turned one of them away. */
  readonly bye = signal<Bye | null>(null);
  private readonly stopWatching: () => void;

  constructor(readonly code: string) {
    for (const { token } of savedSeats(code)) this.open(token);
    this.stopWatching = effect(() => {
      const refused = this.connections.value.find((seat) => seat.bye.value);
      if (!refused) return;
      const bye = refused.bye.value as Bye;
      if (["bad_token", "no_such_room"].includes(bye.error)) forgetSeat(code, refused.token);
      this.bye.value = bye;
      this.drop(refused);
    });
  }

  /** The seats whose views have arrived. */
  get seats(): Connection[] {
    return this.connections.value.filter((seat) => seat.view.value?.you);
  }

  async sit(json: SeatRequest, token?: string): Promise<SavedSeat> {
    const seat = await requestJson<SavedSeat>(`api/rooms/${this.code}/seats`, { json, token });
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
    keep("lastRoom", this.code);
    this.connections.value = [...this.connections.peek(), new Connection(this.code, token)];
  }

  private drop(seat: Connection) {
    seat.close();
    this.connections.value = this.connections.peek().filter((other) => other !== seat);
  }
}

/** For screens that are shown only once the view has arrived. */
export const viewOf = (seat: Connection) => seat.view.value as View;
