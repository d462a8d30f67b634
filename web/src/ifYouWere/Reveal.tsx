import type { Identity } from "../protocol";
import { Chip, Confetti, classes, PlayingCard } from "../ui";
import { mystery } from "./Mystery";
import { Face } from "./pieces";
import { useReached } from "./show";
import { accountOf, type Table, wasLine, who, words } from "./table";

export const CardFace = ({ intro, card }: { intro: string; card: Omit<Identity, "category"> }) => (
  <>
    <small class="muted">{intro}</small>
    <b class={classes("iyw-name", card.name.length > 40 && "iyw-long")} dir="auto">
      {card.name}
    </b>
    {card.note && <small dir="auto">{card.note}</small>}
  </>
);

/** What was won and lost over this turn: each amount, with the piles that it went to. */
function takings(view: Table) {
  const totals = new Map([[accountOf(view, view.you ?? ""), 0]]);
  for (const { turn, to, amount, reason } of view.ledger) {
    if (turn === view.stage.turn && reason !== "laughs")
      totals.set(to, (totals.get(to) ?? 0) + amount);
  }
  const byAmount = new Map<number, string[]>();
  totals.forEach((amount, name) => {
    if (amount) byAmount.set(amount, [...(byAmount.get(amount) ?? []), name]);
  });
  return Array.from(byAmount).sort((one, other) => other[0] - one[0]);
}

function tableResult(view: Table) {
  const { turn } = view.stage;
  const earlier = view.recap.filter((past) => past.number < turn).map((past) => past.guessed_by);
  const guessed = [...earlier, view.stage.guessed_by].filter((names) => names.length > 0);
  return words.tableResult(guessed.length, turn);
}

export function Reveal({ view }: { view: Table }) {
  const { stage } = view;
  const landed = useReached("name");
  if (!stage.revealed) return null;
  const intro = wasLine(view);
  if (!landed) {
    return (
      <div class="iyw-reveal stack center">
        <div class="stack">
          <h2>{mystery(view)}</h2>
          <PlayingCard class="iyw-drum-roll" faceUp={false} back={words.drumRoll} />
        </div>
      </div>
    );
  }
  const winners = stage.guessed_by;
  const winner = view.guesses.find((guess) => guess.right && !guess.team)?.by;
  const outcome = winners.length ? words.gotIt(who(...winners)) : words.nobody;
  return (
    <div class="iyw-reveal stack center">
      {winners.length > 0 && stage.phase !== "over" && <Confetti count={40} />}
      <div key="landed" class="stack" role="alert">
        <h2 class="pop">
          {winner && (
            <span class="iyw-winner bob">
              <Face view={view} name={winner} size={2.5} />
            </span>
          )}
          {stage.void ? words.void : outcome}
        </h2>
        <PlayingCard>
          <CardFace intro={intro} card={stage.revealed} />
        </PlayingCard>
      </div>
      {stage.style === "mix" && <b>{tableResult(view)}</b>}
      <p class="wrap center iyw-takings">
        {takings(view).map(([amount, names]) => (
          <span key={amount} class={`iyw-tag row pop tone-${amount > 0 ? "teal" : "coral"}`}>
            {stage.pot !== null && <Chip />}
            <span class="grow">{who(...names)}</span>
            <b>{amount > 0 ? `+${amount}` : `−${-amount}`}</b>
          </span>
        ))}
      </p>
    </div>
  );
}
