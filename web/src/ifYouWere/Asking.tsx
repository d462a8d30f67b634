import { MessageCircleQuestion, Zap } from "lucide";
import { useEffect } from "preact/hooks";
import { act } from "../net/act";
import { Button, isSheetOpen, useSceneState } from "../ui";
import { type AtSeat, playerOf, type Table, tableOf, words } from "./table";

const BREATH_MS = 800;
/** Time for a holder to take back a Wrong that they have just tapped (T11). */
const TO_UNDO_MS = 4000;
/** Time to accept a typed guess (P5), record a late shout (T3), or read the card before a race. */
const TO_THINK_MS = 7000;

function pauseBeforeQuestion(view: Table) {
  const { style, holders, cut_off } = view.stage;
  if (style === "lightning") return TO_THINK_MS;
  if (holders.every((name) => playerOf(view, name)?.bot)) return BREATH_MS;
  const missed = view.guesses.filter(({ after }) => after === view.clues.length);
  if (cut_off.length > 0 || missed.some(({ text }) => text)) return TO_THINK_MS;
  return missed.length > 0 ? TO_UNDO_MS : BREATH_MS;
}

/** The asker's device draws the question by itself. A button cuts a long pause short. */
export function Asking({ seat, shared }: AtSeat & { shared: boolean }) {
  const view = tableOf(seat);
  const [tried, setTried] = useSceneState(false);
  const pause = pauseBeforeQuestion(view);
  // On a shared device, an open sheet may be the holder's correction.
  const held = shared && isSheetOpen();
  function draw() {
    setTried(true);
    if (!seat.isSending("ask")) act(seat, { type: "ask" });
  }
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(draw, pause);
    return () => clearTimeout(timer);
  }, [view.prompt, view.stage.trades, pause, held]);
  // A draw that was refused is not tried again and again: the button comes back instead.
  if (seat.isSending("ask") || !(pause > BREATH_MS || tried))
    return <p class="center muted">{words.drawing}</p>;
  const lightning = view.stage.style === "lightning";
  return (
    <Button
      key={view.stage.trades}
      kind="primary"
      size="large"
      class={held || tried ? undefined : "iyw-by-itself"}
      style={{ animationDuration: `${pause}ms` }}
      icon={lightning ? Zap : MessageCircleQuestion}
      onClick={draw}
    >
      {lightning ? words.startClock : words.draw}
    </Button>
  );
}
