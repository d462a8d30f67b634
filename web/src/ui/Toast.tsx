import { signal } from "@preact/signals";
import { Check, CircleAlert, Info } from "lucide";
import { Icon } from "./Icon";
import "./Toast.css";

const KINDS = {
  info: ["marigold", Info],
  good: ["teal", Check],
  bad: ["coral", CircleAlert],
} as const;
type Notice = { id: number; message: string; kind?: keyof typeof KINDS };
const notices = signal<Notice[]>([]);
let lastId = 0;

function post(message: string, kind?: Notice["kind"]) {
  const id = ++lastId;
  notices.value = [
    ...notices.peek().filter((old) => old.message !== message),
    { id, message, kind },
  ].slice(-3);
  setTimeout(
    () => {
      notices.value = notices.value.filter((notice) => notice.id !== id);
    },
    3000 + message.length * 50,
  );
}

export const toast = (message: string, kind: Notice["kind"] = "info") => post(message, kind);
/** Tell screen readers only. */
export const announce = (message: string) => post(message);

/** Render once, beside the current screen. */
export function Toasts() {
  return (
    <div class="toasts" role="log" aria-live="polite">
      {notices.value.map(({ id, message, kind }) =>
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
