import { Hand, LayoutGrid } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, Prompt } from "../ui";
import { LastCard, LastCorrections } from "./LastCard";
import { Scores } from "./Scores";
import { Example, Givers } from "./Stage";
import { nameOf, type Table, tableOf } from "./view";

const READING_MS = 2000;

/** Between turns. On a shared device it is also the cover before the secret. */
export function Between({ view, seats }: { view: Table; seats: Connection[] }) {
  const t = text.kindOf;
  const { givers } = view.stage;
  const here = seats.map(nameOf).filter((name) => givers.includes(name));
  const passing = here.length > 0 && seats.length > here.length;
  const ours = passing ? t.passTo(here) : t.yourTurn(givers.filter((name) => !here.includes(name)));
  const theirs = view.stage.guessers.includes(view.you ?? "") ? t.getReady : t.upNext;
  return (
    <>
      <Prompt icon={passing ? Hand : undefined} tone={here.length ? "marigold" : "lilac"}>
        {here.length ? ours : theirs(givers)}
      </Prompt>
      <div class="ko-between stack">
        <Givers view={view} size={3} />
        {view.recap.length ? <LastCard view={view} /> : <Example view={view} />}
        <LastCorrections seats={seats} />
        {passing && <p class="center">{t.coverHint}</p>}
        <Scores view={view} shared={seats.length > 1} />
      </div>
    </>
  );
}

/** Whether a card has only just been shown. Somebody typing a guess may not have looked up yet. */
export function useJustShown({ recap }: Table) {
  const [read, setRead] = useState(recap.length);
  useEffect(() => {
    const timer = setTimeout(() => setRead(recap.length), READING_MS);
    return () => clearTimeout(timer);
  }, [recap.length]);
  return read < recap.length;
}

type Props = { seat: Connection; wait: boolean; browsing: boolean; onBrowse: () => void };

export function TurnCard({ seat, wait, browsing, onBrowse }: Props) {
  const t = text.kindOf;
  const turning = seat.isSending("turn_card");
  return (
    <div class="ko-ready">
      <Button icon={LayoutGrid} onClick={onBrowse}>
        {browsing ? t.back : t.browse}
      </Button>
      <Button
        kind="primary"
        size="large"
        disabled={wait || turning || !may(tableOf(seat), "turn_card")}
        onClick={() => act(seat, { type: "turn_card" })}
      >
        {turning ? t.turning : t.turnCard}
      </Button>
    </div>
  );
}
