import { nextBlank } from "./party/Writing";
import { isHearing } from "./sharing";
import { accountOf, may, mustAnswer, type Secrets, type Table, who, words } from "./table";

/** Whose move it is, for anyone who is looking on. */
export function tableLine(view: Table): string {
  const { phase, style, first, deadline } = view.stage;
  const waited = view.waiting.on;
  if (first) return words.table.first(who(first));
  if (phase === "huddle" && style === "together") return words.table.floor(who(...waited));
  if (phase === "reveal" && style === "party" && deadline) return words.laughNow;
  if (phase === "huddle") return words.table.huddle(who(accountOf(view, waited[0] ?? "")));
  return phase === "over" ? words.table.over : words.table[phase](who(...waited));
}

/** What this seat should do now, if anything. */
export function ownLine(view: Table, secrets: Secrets | null): string | null {
  const { phase, style, first, answerer, outcomes, undecided } = view.stage;
  const { you } = words;
  if (secrets?.sheet && secrets.identity) {
    const place = nextBlank(secrets.sheet);
    if (place < 0 || !mustAnswer(view)) return you.polish;
    return words.answerAs(secrets.identity.name, place + 1, secrets.sheet.blanks.length);
  }
  if (secrets && may(view, "place_bet"))
    return outcomes.length > 2 ? you.bet : you.betOnOne(who(...undecided));
  if (may(view, "name_friend")) return you.name;
  if (may(view, "ask"))
    return answerer === view.you ? you.askYourself : you.ask(who(answerer ?? ""));
  if (mustAnswer(view)) return style === "lightning" ? you.answerFast : you.answer;
  if (may(view, "guess")) {
    if (style === "together") return you.together;
    if (phase === "showing")
      return secrets?.tried.length ? words.notThem(secrets.tried.slice(-1)[0] ?? "") : you.sealed;
    if (phase === "huddle" || phase === "sealed") return you[phase];
    if (style === "reverse") return you.onlyGuess;
    return first ? you.first : you.guess;
  }
  if (isHearing(view)) return phase === "judging" ? you.judge : you.listen;
  if (may(view, "vote")) return you.vote;
  if (style === "party" && phase === "reveal" && secrets?.identity) return you.bow;
  return may(view, "pass") && style !== "party" ? you.next : null;
}
