/** The keys to this device's kept decks: the browser's own, and perhaps its machine's. */
import { keep, recall } from "../app/memory";
import { requestJson } from "../net/http";

const PATIENCE_MS = 4000;
let machineKey: string | null = null;

/** Only a browser on the server's own machine gets one. It is never stored here. */
export async function keyOfMachine() {
  if (machineKey) return machineKey;
  const { url } = await requestJson<{ url: string | null }>("api/own-machine", { method: "POST" });
  if (!url) return null;
  // Through a forwarded port, nothing answers there.
  machineKey = await Promise.race([
    requestJson<{ key: string }>(url).then(
      ({ key }) => key,
      () => null,
    ),
    new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS)),
  ]);
  return machineKey;
}

export const keyOfBrowser = () => recall("keptKey");

/** It is made and remembered before it is sent, so a lost answer loses no deck. */
function newKey() {
  const random = crypto.getRandomValues(new Uint8Array(24));
  const key = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  keep("keptKey", key);
  return key;
}

export const keyForKeeping = async () => (await keyOfMachine()) ?? keyOfBrowser() ?? newKey();
