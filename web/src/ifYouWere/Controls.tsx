import { ArrowRight, Lock } from "lucide";
import { useEffect } from "preact/hooks";
import type { PhoneProps } from "../game";
import { act } from "../net/act";
import { Button, Icon, Prompt, play } from "../ui";
import { Answering, Naming } from "./Answering";
import { Asking } from "./Asking";
import { Vote } from "./Fouls";
import { useKeptFocus } from "./focus";
import { Guessing } from "./Guessing";
import { Hearing } from "./Hearing";
import { TradeNews } from "./Mystery";
import { Whispers } from "./Private";
import { Betting } from "./party/Betting";
import { NextAnswer, nextBlank } from "./party/Writing";
import { ownLine, tableLine } from "./prompts";
import { isHearing, mayCorrect, type Sharing } from "./sharing";
import { useReached } from "./show";
import { may, mustAnswer, nameOf, spent, tableOf, who, words } from "./table";

function Move({ seat, shared, able, secrets }: Sharing) {
  const view = tableOf(seat);
  const landed = useReached("name");
  if (secrets?.sheet) {
    const place = mustAnswer(view) ? nextBlank(secrets.sheet) : -1;
    return place < 0 ? null : <NextAnswer seat={seat} sheet={secrets.sheet} place={place} />;
  }
  if (may(view, "name_friend")) return <Naming seat={seat} />;
  if (mustAnswer(view)) return <Answering seat={seat} />;
  if (may(view, "guess")) {
    return <Guessing seat={seat} guessers={able("guess")} proposals={secrets?.proposals ?? []} />;
  }
  if (isHearing(view)) return <Hearing seat={seat} />;
  if (may(view, "vote")) return <Vote voters={able("vote")} />;
  if (may(view, "ask")) return <Asking seat={seat} shared={shared} />;
  if (secrets && (may(view, "place_bet") || secrets.bet))
    return <Betting seat={seat} bet={secrets.bet} />;
  if (may(view, "pass")) {
    const next = () => able("pass").map((ready) => act(ready, { type: "pass" }, spent("pass")));
    const byItself = view.stage.style === "party" && view.stage.deadline !== null;
    return (
      <Button
        key="next"
        kind={byItself ? "plain" : "primary"}
        size={byItself ? "small" : "large"}
        icon={ArrowRight}
        disabled={!landed}
        onClick={next}
      >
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

export function Controls({ audience, ...sharing }: Sharing & Pick<PhoneProps, "audience">) {
  const { seat, shared, addressed, secrets, handBack } = sharing;
  const view = tableOf(seat);
  const { revealed } = view.stage;
  const cameToPeek = secrets?.identity && !mayCorrect(view);
  const aside = handBack && (cameToPeek ? words.you.peek : words.you.handBack);
  const own = audience ? null : (ownLine(view, secrets) ?? aside);
  const calledOn = own !== null && !revealed && !isHearing(view) && !may(view, "ask");
  useEffect(() => {
    if (calledOn && !shared) play("turn");
  }, [calledOn]);
  const line = own && shared && addressed && !revealed ? words.to(who(nameOf(seat)), own) : own;
  return (
    <div class="stack iyw-controls" tabIndex={-1} ref={useKeptFocus()}>
      <Prompt tone={own ? "marigold" : "lilac"}>{line ?? tableLine(view)}</Prompt>
      {secrets?.identity && <TradeNews view={view} holding />}
      {secrets && may(view, "confer") && <Whispers whispers={secrets.whispers} />}
      {audience ?? <Move {...sharing} />}
      {handBack && (
        <Button
          kind={own === aside ? "primary" : "plain"}
          size={own === aside ? "large" : "small"}
          onClick={handBack}
        >
          {words.handBack}
        </Button>
      )}
    </div>
  );
}
