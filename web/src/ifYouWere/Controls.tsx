import { ArrowRight, Lock, MessageCircleQuestion, Zap } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { act, may } from "../net/act";
import { Button, Icon, Prompt, play } from "../ui";
import { Answering, Naming } from "./Answering";
import { Vote } from "./Fouls";
import { Guessing } from "./Guessing";
import { Hearing } from "./Hearing";
import { ownLine, tableLine } from "./prompts";
import type { Sharing } from "./sharing";
import { nameOf, spent, tableOf, who, words } from "./table";

function Move({ seat, able, shared }: Sharing) {
  const view = tableOf(seat);
  if (may(view, "name_friend")) return <Naming seat={seat} />;
  if (may(view, "answer")) return <Answering seat={seat} />;
  if (may(view, "guess")) return <Guessing seat={seat} guessers={able("guess")} />;
  if (may(view, "heard")) return <Hearing key={view.prompt} seat={seat} />;
  if (may(view, "vote")) return <Vote voters={able("vote")} />;
  if (may(view, "ask")) {
    const lightning = view.stage.style === "lightning";
    const drawing = seat.isSending("ask");
    return (
      <Button
        kind="primary"
        size="large"
        icon={lightning ? Zap : MessageCircleQuestion}
        onClick={() => drawing || act(seat, { type: "ask" })}
      >
        {drawing ? words.drawing : lightning ? words.startClock : words.draw}
      </Button>
    );
  }
  if (may(view, "pass")) {
    const next = () => able("pass").map((ready) => act(ready, { type: "pass" }, spent("pass")));
    return (
      <Button key="next" kind="primary" size="large" icon={ArrowRight} onClick={next}>
        {words.next}
      </Button>
    );
  }
  const sealed = !shared && view.hand?.sealed;
  return sealed ? (
    <p class="center pop">
      <Icon icon={Lock} /> {words.sealedAs} <b dir="auto">{sealed}</b>
    </p>
  ) : null;
}

/** When a control goes away with the focus, the next one takes it up. */
export function useKeptFocus() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (![document.body, box.current].includes(document.activeElement as HTMLElement)) return;
    // Never a button, which a key meant for a text box would press; nor a box on a touch screen,
    // whose keyboard would hide the game from somebody about to speak.
    const entry = matchMedia("(pointer: fine)").matches && box.current?.querySelector("input");
    (entry || box.current)?.focus();
  });
  return box;
}

export function Controls(sharing: Sharing) {
  const { seat, shared, alone, handBack } = sharing;
  const view = tableOf(seat);
  const own = ownLine(view);
  const box = useKeptFocus();
  const [whisper] = alone && may(view, "confer") ? (view.hand?.whispers ?? []).slice(-1) : [];
  const calledOn = own !== null && !view.stage.revealed && !may(view, "heard");
  useEffect(() => {
    if (calledOn && !shared) play("turn");
  }, [calledOn]);
  const addressed = own && shared && !view.stage.revealed ? words.to(who(nameOf(seat)), own) : own;
  return (
    <div class="stack iyw-controls" tabIndex={-1} ref={box}>
      <Prompt tone={own ? "marigold" : "lilac"}>{addressed ?? tableLine(view)}</Prompt>
      {/* The huddle itself may have scrolled out of sight. */}
      {whisper && whisper.by !== view.you && !view.hand?.proposals.length && (
        <small key={whisper.text} class="iyw-echo center pop" aria-hidden="true">
          <Icon icon={Lock} /> <bdi>{whisper.by}</bdi> <b dir="auto">{whisper.text}</b>
        </small>
      )}
      <Move {...sharing} />
      {handBack && (
        <Button size="small" onClick={handBack}>
          {words.handBack}
        </Button>
      )}
      {!view.hand && <small class="center muted">{words.watching}</small>}
    </div>
  );
}
