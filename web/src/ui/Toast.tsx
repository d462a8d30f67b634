import { signal } from "@preact/signals";
import { Check, CircleAlert, Info } from "lucide";
import { Icon } from "./Icon";
import { currentHolder, currentPrompt } from "./scene";
import "./Toast.css";

const KINDS = {
  info: ["marigold", Info],
  good: ["teal", Check],
  bad: ["coral", CircleAlert],
} as const;
/** With no `holder`, it is for the whole table. */
type Notice = { id: number; message: string; kind?: keyof typeof KINDS; holder?: string | null };
const notices = signal<Notice[]>([]);
let lastId = 0;

function keepOnly(wanted: (notice: Notice) => boolean) {
  notices.value = notices.peek().filter(wanted);
}

const isFor =
  (now: string | null) =>
  ({ holder }: Notice) =>
    holder === undefined || holder === now;

// A toast is about its prompt. An announcement may still be waiting to be read out, so it stays.
currentPrompt.subscribe(() => keepOnly(({ kind, holder }) => !kind || holder === undefined));
currentHolder.subscribe((now) => keepOnly(isFor(now)));

function post(message: string, kind: Notice["kind"], holder?: string | null) {
  const id = ++lastId;
  keepOnly((old) => old.message !== message);
  notices.value = [...notices.peek(), { id, message, kind, holder }].slice(-3);
  setTimeout(() => keepOnly((notice) => notice.id !== id), 3000 + message.length * 50);
}

/** Only `holder` sees it: by default, whoever has the device now. */
export const toast = (
  message: string,
  kind: Notice["kind"] = "info",
  holder = currentHolder.peek(),
) => post(message, kind, holder);
/** A toast for the whole table, which outlasts the prompt and the holder. */
export const news = (message: string) => post(message, "info");
/** Tell screen readers only. */
export const announce = (message: string) => post(message, undefined, currentHolder.peek());

/** Render once, beside the current screen. */
export function Toasts() {
  const shown = notices.value.filter(isFor(currentHolder.value));
  return (
    <div class="toasts" role="log" aria-live="polite">
      {shown.map(({ id, message, kind }) =>
        kind ? (
          <p key={id} class={`toast piece pop row tone-${KINDS[kind][0]}`}>
            <Icon icon={KINDS[kind][1]} />
            <bdi class="grow">{message}</bdi>
          </p>
        ) : (
          <p key={id} class="sr-only">
            {message}
          </p>
        ),
      )}
    </div>
  );
}
