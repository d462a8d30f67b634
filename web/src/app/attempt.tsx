import { CircleAlert, Hourglass } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../net/http";
import { text } from "../text";
import { Icon, Prompt, toast } from "../ui";
import { sleep } from "./arriving";

const KNOCK_MS = 2000;

const isKnock = (of: { code?: string }) => of.code === "awaiting_host";

/** Runs one request at a time, and keeps what it was refused with. A knock is repeated. */
export function useAttempt() {
  const running = useRef(false);
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function attempt(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(null);
    while (shown.current) {
      const refused: Refusal | null = await job().then(
        () => null,
        (error) => error,
      );
      setRefusal(refused);
      if (!refused || !isKnock(refused)) break;
      await sleep(KNOCK_MS);
    }
    running.current = false;
    setBusy(false);
  }
  return { attempt, busy, refusal };
}

export const complain = (error: Error) => toast(error.message, "bad");

export function Problem({ of }: { of?: ({ message: string } & Partial<Refusal>) | null }) {
  if (!of) return null;
  return isKnock(of) ? (
    <Prompt icon={Hourglass}>{text.app.knocked(String(of.details?.name))}</Prompt>
  ) : (
    <p class="problem row shake" role="alert">
      <Icon icon={CircleAlert} />
      <span class="grow">{of.message}</span>
    </p>
  );
}
