/** The server itself, as a browser on its own machine may see and steer it. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keyOfMachine } from "../decks/keys";
import { requestJson } from "../net/http";
import { text } from "../text";
import { news } from "../ui";

export type Tunnel = {
  state: "needless" | "missing" | "closed" | "opening" | "open";
  link: string | null;
  problem: { message: string; key: string; params: Record<string, unknown> } | null;
  install: string | null;
  releases: string;
};
type Hosting = { tunnel: Tunnel; stoppable: boolean };

const LOOK_MS: Partial<Record<Tunnel["state"], number>> = { opening: 700, open: 3000 };

/** Null on every other device. */
export const hosting = signal<Hosting | null>(null);
export const stopped = signal(false);

let asked = 0;
let nextLook: number | undefined;

/** A running tunnel is watched on every screen, so that its end is news even during a game. */
async function ask(method: string, path: string) {
  const turn = ++asked;
  try {
    const token = await keyOfMachine();
    if (!token) return;
    const now = await requestJson<Hosting>(path, { method, token });
    if (turn !== asked) return;
    const wasOpen = hosting.value?.tunnel.link;
    if (wasOpen && !now.tunnel.link && method === "GET") news(text.hosting.lost);
    hosting.value = now;
  } finally {
    const wait = hosting.value && LOOK_MS[hosting.value.tunnel.state];
    clearTimeout(nextLook);
    if (wait) nextLook = setTimeout(look, wait);
  }
}

const look = (): unknown => ask("GET", "api/hosting").catch(() => undefined);
export const openTunnel = () => ask("PUT", "api/hosting/tunnel");
export const closeTunnel = () => ask("DELETE", "api/hosting/tunnel");

export async function stopServer() {
  await requestJson("api/hosting", { method: "DELETE", token: (await keyOfMachine()) ?? "" });
  hosting.value = null;
  stopped.value = true;
}

export function useHosting() {
  useEffect(() => void look(), []);
  return hosting.value;
}
