import { ArrowRight } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { LONGEST_NAME, SHORTEST_CODE } from "../protocol";
import { text } from "../text";
import { TextEntry } from "../ui";
import { Problem, useAttempt } from "./attempt";
import { asCode, deckIn, go, goToDeck } from "./route";

const t = text.app;

export function CodeEntry({ tv }: { tv?: boolean }) {
  const [misshapen, setMisshapen] = useState(false);
  function send(typed: string) {
    const deck = deckIn(typed);
    if (deck) return goToDeck(deck);
    const code = asCode(typed.replace(/.*[#/]/, ""));
    setMisshapen(code.length < SHORTEST_CODE);
    if (code.length >= SHORTEST_CODE) go(code, tv);
  }
  return (
    <div class="code-entry stack">
      <TextEntry
        label={t.roomCode}
        placeholder={tv ? t.roomCode : t.gotCode}
        sendLabel={tv ? t.show : t.join}
        icon={ArrowRight}
        keep
        onSend={send}
      />
      <Problem of={misshapen ? { message: t.codeShape } : null} />
    </div>
  );
}

type AskProps = {
  label: string;
  sendLabel: string;
  initial?: string | null;
  maxLength?: number;
  secret?: boolean;
  onSend: (answer: string) => Promise<unknown>;
};

/** One focused question, whose answer the server may refuse. By default it asks for a name. */
export function Ask({ initial, onSend, maxLength = LONGEST_NAME, ...labels }: AskProps) {
  const { attempt, busy, refusal } = useAttempt();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <div class="stack" ref={box} aria-busy={busy}>
      <TextEntry
        {...labels}
        initial={initial ?? ""}
        maxLength={maxLength}
        icon={ArrowRight}
        keep
        onSend={(answer) => attempt(() => onSend(answer))}
      />
      <Problem of={refusal} />
    </div>
  );
}
