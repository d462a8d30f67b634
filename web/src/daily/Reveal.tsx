import { ArrowRight } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import type { PastPuzzle } from "../protocol";
import { text } from "../text";
import { announce, Button, Confetti, PlayingCard, Prompt, play } from "../ui";
import { Clues } from "./Clues";
import { Frame } from "./Frame";
import type { Table } from "./view";

const t = text.daily;

type Props = { table: Table; past: PastPuzzle; onNext: () => void };

/** The secret, with every clue that it had. */
export function Reveal({ table, past, onNext }: Props) {
  const { secret, note, points, number, tries } = past;
  const verdict = points ? t.praise(tries.length + 1) : t.missed;
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    play(points ? "right" : "turn");
    announce(`${verdict} ${secret}`);
    dock.current?.querySelector("button")?.focus();
  }, []);
  const recap: PastPuzzle[] = table.recap;
  const next = (
    <div ref={dock}>
      <Button wide kind="primary" size="large" icon={ArrowRight} onClick={onNext}>
        {t.next[recap[number]?.kind ?? table.stage.phase]}
      </Button>
    </div>
  );
  return (
    <Frame recap={recap.slice(0, number)} dock={next}>
      <Prompt tone={points ? "teal" : "coral"}>{verdict}</Prompt>
      <PlayingCard class="daily-secret">
        <h2>{secret}</h2>
        {note && <p>{note}</p>}
        {points > 0 && <b class="daily-won piece tone-marigold pop">{t.won(points)}</b>}
      </PlayingCard>
      <Clues {...past} />
      {points > 0 && <Confetti count={points * 10} />}
    </Frame>
  );
}
