import { isHearing } from "./sharing";
import { accountOf, may, type Table, who, words } from "./table";

/** Whose move it is, for anyone who is looking on. */
export function tableLine(view: Table): string {
  const { phase, first } = view.stage;
  const waited = view.waiting.on;
  if (first) return words.table.first(who(first));
  if (phase === "huddle") return words.table.huddle(who(accountOf(view, waited[0] ?? "")));
  return phase === "over" ? words.table.over : words.table[phase](who(...waited));
}

/** What this seat should do now, if anything. */
export function ownLine(view: Table): string | null {
  const { phase, style, first, answerer } = view.stage;
  const { you } = words;
  if (may(view, "name_friend")) return you.name;
  if (may(view, "ask"))
    return answerer === view.you ? you.askYourself : you.ask(who(answerer ?? ""));
  if (may(view, "answer")) return style === "lightning" ? you.answerFast : you.answer;
  if (may(view, "guess")) {
    if (phase === "huddle" || phase === "sealed") return you[phase];
    if (style === "reverse") return you.onlyGuess;
    return first ? you.first : you.guess;
  }
  if (isHearing(view)) return phase === "judging" ? you.judge : you.listen;
  if (may(view, "vote")) return you.vote;
  return may(view, "pass") ? you.next : null;
}
