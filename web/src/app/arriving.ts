import { uniqueId } from "../net/connection";
import { type Refusal, requestJson } from "../net/http";
import { language } from "../text";
import { keep, recall } from "./memory";

export type Arrival = { name?: string; password?: string; link?: string; watching?: boolean };

const NO_ANSWER = ["offline", "reconnect", "not_stored", "in_doubt"];
const RETRY_MS = [400, 1200, 3000];

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** What opens a room that has been empty for an hour, if this device has been sent it. */
export function invitationTo(code: string): Record<string, string> {
  const invitation = recall(`invitation.${code}`);
  return invitation ? { "X-Room-Invitation": invitation } : {};
}

/** The pass of a seat that was on its way here when the connection failed. */
export const unfinishedMove = (code: string) => recall(`arrival.${code}`)?.link;

/**
 * Ask for a seat, or a screen's place. The request's id is kept until it succeeds, so that however
 * often it is sent, even after a reload, it gives the same seat.
 */
export async function arrive<Answer>(
  code: string,
  where: "seats" | "screens",
  arrival: Arrival,
  token?: string,
): Promise<Answer> {
  const key = `arrival.${code}` as const;
  const id = recall(key)?.id ?? uniqueId(6);
  const options = { json: { ...arrival, id, lang: language }, token, headers: invitationTo(code) };
  keep(key, { id, link: arrival.link });
  for (let tries = 0; ; tries++) {
    try {
      const answer = await requestJson<Answer>(`api/rooms/${code}/${where}`, options);
      keep(key, null);
      return answer;
    } catch (error) {
      const unanswered = NO_ANSWER.includes((error as Refusal).code);
      const wait = RETRY_MS[tries];
      if (!unanswered) keep(key, { id });
      if (!unanswered || wait === undefined) throw error;
      await sleep(wait);
    }
  }
}
