import type { Ack, Action } from "../protocol";
import { toast } from "../ui";
import type { Connection, View } from "./connection";

/** Send an action, and tell the player if it is refused. */
export async function act<Seen extends View>(
  seat: Connection,
  action: Action,
  predict?: (view: Seen) => Seen,
): Promise<Ack> {
  const ack = await seat.send(action, predict);
  if (ack.message) toast(ack.message, ack.error === "too_late" ? "info" : "bad");
  return ack;
}

export const may = (view: View, type: Action["type"]) => view.actions.includes(type);
