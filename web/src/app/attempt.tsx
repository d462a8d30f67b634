import { CircleAlert } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../net/http";
import { Icon, toast } from "../ui";

/** Runs one request at a time, and keeps what it was refused with. */
export function useAttempt() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function attempt(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(null);
    await job().catch(setRefusal);
    running.current = false;
    setBusy(false);
  }
  return { attempt, busy, refusal };
}

export const complain = (error: Error) => toast(error.message, "bad");

export const Problem = ({ of }: { of?: { message: string } | null }) =>
  of ? (
    <p class="problem row shake" role="alert">
      <Icon icon={CircleAlert} />
      <span class="grow">{of.message}</span>
    </p>
  ) : null;
