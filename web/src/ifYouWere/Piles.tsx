import { useEffect, useRef } from "preact/hooks";
import { isShown } from "../leaders";
import { TABLE } from "../protocol";
import { accountName, text } from "../text";
import { ChipPile, classes, flyChips, ScoreStrip } from "../ui";
import { Face } from "./pieces";
import { useReached } from "./show";
import { accountOf, type Table, words } from "./table";

export const TEAM_TONES = ["tone-coral", "tone-teal"];

const pileId = (view: Table, account: string) => Object.keys(view.scores).indexOf(account);

export const Pot = ({ view }: { view: Table }) =>
  view.stage.pot === null ? null : (
    <span class="iyw-pot">
      <ChipPile count={view.stage.pot} />
      <small>{words.pot}</small>
    </span>
  );

/** Each new line of the ledger sends chips between the pot and a pile. */
function useFlyingChips(view: Table) {
  const seen = useRef(view.ledger.length);
  useEffect(() => {
    if (view.stage.pot === null) return;
    const pot = document.querySelector(".iyw-pot");
    for (const { to, amount } of view.ledger.slice(seen.current)) {
      const pile = document.querySelector(`[data-player="${pileId(view, to)}"]`);
      if (amount > 0) flyChips(pot, pile, amount);
      else flyChips(pile, pot, -amount);
    }
    seen.current = view.ledger.length;
  }, [view.ledger.length]);
}

/** Everybody's chips. A TV has room to spread them out and to name each team's members. */
export function Piles({ view: now, spread }: { view: Table; spread?: boolean }) {
  // Scores that moved before the name was out would give the result away.
  const before = useRef(now);
  if (useReached("name")) before.current = now;
  const view = { ...now, scores: before.current.scores, ledger: before.current.ledger };
  useFlyingChips(view);
  const { teams, lead, phase, pot } = view.stage;
  if (teams.length === 0) {
    const players = view.players
      .filter(({ name, audience }) => !audience && (name === view.you || isShown(view, name)))
      .map((player) => ({
        ...player,
        seed: player.avatar,
        id: pileId(view, player.name),
        score: view.scores[player.name],
        you: player.name === view.you,
        active: player.name === lead && phase !== "writing",
      }));
    const yoursFirst = [...players.filter((p) => p.you), ...players.filter((p) => !p.you)];
    return <ScoreStrip players={yoursFirst} wrap={spread} />;
  }
  if (pot === null) return <OneScore view={view} />;
  return (
    <ul class="iyw-teams" aria-label={text.ui.scores}>
      {teams.map(({ name, members }, side) => (
        <li key={name} class={classes("iyw-note piece", TEAM_TONES[side])}>
          <div class="row">
            <b class="grow">
              {accountName(name)}{" "}
              {view.you && accountOf(view, view.you) === name && <small>{text.ui.you}</small>}
            </b>
            <span data-player={pileId(view, name)}>
              <ChipPile count={view.scores[name] ?? 0} />
            </span>
          </div>
          {spread && <Members view={view} names={members} />}
        </li>
      ))}
    </ul>
  );
}

/** M4: the table's score, and how each card went. */
function OneScore({ view }: { view: Table }) {
  const { turn, turns, revealed } = view.stage;
  const won = (card: number) =>
    view.ledger.reduce((sum, line) => sum + (line.turn === card ? line.amount : 0), 0);
  const score = view.scores[TABLE] ?? 0;
  return (
    <div class="iyw-one-score row">
      <b key={score} class="pop">
        {words.tablePoints(score)}
      </b>
      <div class="grow row" aria-hidden="true">
        {Array.from({ length: turns ?? 0 }, (_, at) => at + 1).map((card) => {
          const played = card < turn || (card === turn && revealed);
          const tone = played
            ? won(card)
              ? "teal"
              : "lilac"
            : card === turn
              ? "marigold"
              : "plain";
          return (
            <span key={card} class={`tone-${tone}`}>
              {played ? won(card) : card === turn && "?"}
            </span>
          );
        })}
      </div>
    </div>
  );
}

export const Members = ({ view, names }: { view: Table; names: string[] }) => (
  <ul class="iyw-members">
    {names.map((name) => (
      <li key={name} class="row">
        <Face view={view} name={name} size={1.3} />
        <bdi class="ellipsis">{name}</bdi>
      </li>
    ))}
  </ul>
);
