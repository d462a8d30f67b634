import { Shuffle } from "lucide";
import { classes, Icon } from "../ui";
import { Face } from "./pieces";
import { categoryLabel, may, type Table, who, words } from "./table";

export const mystery = ({ stage }: Table) =>
  (stage.style === "reverse" ? words.whoAreThey : words.whoIs)(who(stage.lead));

/** Once there is an answer to read or to type, a small phone has no room for the card's back. */
export const backIsSpare = (view: Table) => view.clues.length > 0 || may(view, "answer");

/** The card as the guessers see it: its player in the limelight, and the category. */
export const CardBack = ({ view }: { view: Table }) => (
  <div
    key={view.stage.turn}
    class={classes("card card-back iyw-back", backIsSpare(view) && "iyw-spare")}
  >
    <span class="iyw-limelight">
      <Face view={view} name={view.stage.lead} size={5} />
    </span>
    <bdi class="card-seal piece tone-marigold">{categoryLabel(view.stage.category)}</bdi>
  </div>
);

/** The point of the turn, for somebody who has read no rules. */
export function Briefing({ view, holding }: { view: Table; holding?: boolean }) {
  const { style, special, lead, phase, revealed } = view.stage;
  if (view.clues.length > 0 || revealed || phase === "naming" || special === "reverse") return null;
  const { briefing } = words;
  const forGuessers = style === "reverse" ? briefing.reverse : briefing.guesser;
  return <p class="iyw-briefing center">{holding ? briefing.holder : forGuessers(who(lead))}</p>;
}

/** P12. Whoever shares the card is told until they have answered as the new one. */
export function TradeNews({ view, holding }: { view: Table; holding?: boolean }) {
  const { traded_by, revealed } = view.stage;
  const stale = view.clues.some((clue) => !holding || clue.answerer === view.you);
  if (!traded_by || revealed || stale || (holding && traded_by === view.you)) return null;
  return (
    <p
      class={classes("iyw-note piece", holding ? "tone-coral shake" : "tone-lilac pop")}
      role="alert"
    >
      <Icon icon={Shuffle} /> <b>{(holding ? words.tradedYours : words.traded)(who(traded_by))}</b>
    </p>
  );
}

export function Awaited({ view }: { view: Table }) {
  const { question, revealed, asker, lead, phase } = view.stage;
  if (view.clues.length > 0 || question || revealed) return null;
  return (
    <div class="iyw-awaited stack center muted">
      <p class="bob">
        <Face view={view} name={asker ?? lead} size={8} />
      </p>
      <p>{phase === "naming" ? words.choosing : words.firstQuestion}</p>
    </div>
  );
}
