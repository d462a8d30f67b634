import type { Ack, Action } from "../protocol";
import { said } from "../text";
import { currentHolder, toast } from "../ui";
import type { Connection, Outgoing, View } from "./connection";

/** Send an action, and tell the player if it is refused. */
export async function act<Seen extends View>(
  seat: Connection,
  action: Outgoing,
  predict?: (view: Seen) => Seen,
): Promise<Ack> {
  // A shared device may have been passed on by the time the answer comes.
  const holder = currentHolder.peek();
  const ack = await seat.send(action, predict);
  if (ack.message) toast(said(ack, ack.message), ack.error === "too_late" ? "info" : "bad", holder);
  return ack;
}

export const may = (view: View, type: Action["type"]) => view.actions.includes(type);
