import { act } from "../../net/act";
import { Button } from "../../ui";
import { type AtSeat, may, type Secrets, spent, tableOf, type Whole, words } from "../table";

const placed =
  (bet: Secrets["bet"]) =>
  (view: Whole): Whole => ({
    ...spent("place_bet")(view),
    hand: view.hand && { ...view.hand, bet },
  });

/** M2: something to do for those who know the card, while the others guess. */
export function Betting({ seat, bet }: AtSeat & Pick<Secrets, "bet">) {
  const view = tableOf(seat);
  const { outcomes, bets_won } = view.stage;
  const labels = outcomes.length > 2 ? words.bets : { ...words.bets, ...words.betsOnOne };
  const won = bets_won.filter((name) => name === view.you).length;
  return (
    <>
      {may(view, "place_bet") ? (
        <div class="iyw-buttons">
          {outcomes.map((on) => (
            <Button
              key={on}
              kind="accent"
              onClick={() => act(seat, { type: "place_bet", on }, placed(on))}
            >
              {labels[on]}
            </Button>
          ))}
        </div>
      ) : (
        <p class="center pop">{words.youBet(labels[bet ?? "none"])}</p>
      )}
      <small key={won} class="center muted pop" role="status">
        {words.betsWon(won)}
      </small>
    </>
  );
}
