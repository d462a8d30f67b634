import { ArrowRight, Lock, MessageCircleQuestion, Zap } from "lucide";
import { useEffect } from "preact/hooks";
import { act } from "../net/act";
import { Button, Icon, Prompt, play } from "../ui";
import { Answering, Naming } from "./Answering";
import { Vote } from "./Fouls";
import { useKeptFocus } from "./focus";
import { Guessing } from "./Guessing";
import { Hearing } from "./Hearing";
import { TradeNews } from "./Mystery";
import { Whispers } from "./Private";
import { ownLine, tableLine } from "./prompts";
import { isHearing, mayCorrect, type Sharing } from "./sharing";
import { may, nameOf, spent, tableOf, who, words } from "./table";

function Move({ seat, able, secrets }: Sharing) {
  const view = tableOf(seat);
  if (may(view, "name_friend")) return <Naming seat={seat} />;
  if (may(view, "answer")) return <Answering seat={seat} />;
  if (may(view, "guess")) {
    return <Guessing seat={seat} guessers={able("guess")} proposals={secrets?.proposals ?? []} />;
  }
  if (isHearing(view)) return <Hearing seat={seat} />;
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
  const sealed = secrets?.sealed;
  return sealed ? (
    <p class="center pop">
      <Icon icon={Lock} /> {words.sealedAs} <b dir="auto">{sealed}</b>
    </p>
  ) : null;
}

export function Controls(sharing: Sharing) {
  const { seat, shared, addressed, secrets, handBack } = sharing;
  const view = tableOf(seat);
  const { revealed } = view.stage;
  const cameToPeek = secrets?.identity && !mayCorrect(view);
  const aside = handBack && (cameToPeek ? words.you.peek : words.you.handBack);
  const own = ownLine(view) ?? aside;
  const calledOn = own !== null && !revealed && !isHearing(view);
  useEffect(() => {
    if (calledOn && !shared) play("turn");
  }, [calledOn]);
  const line = own && shared && addressed && !revealed ? words.to(who(nameOf(seat)), own) : own;
  return (
    <div class="stack iyw-controls" tabIndex={-1} ref={useKeptFocus()}>
      <Prompt tone={own ? "marigold" : "lilac"}>{line ?? tableLine(view)}</Prompt>
      {secrets?.identity && <TradeNews view={view} holding />}
      {secrets && may(view, "confer") && <Whispers whispers={secrets.whispers} />}
      <Move {...sharing} />
      {handBack && (
        <Button
          kind={own === aside ? "primary" : "plain"}
          size={own === aside ? "large" : "small"}
          onClick={handBack}
        >
          {words.handBack}
        </Button>
      )}
      {!view.hand && <small class="center muted">{words.watching}</small>}
    </div>
  );
}
