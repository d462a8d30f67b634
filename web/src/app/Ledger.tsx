import { isShown } from "../leaders";
import type { Connection, View } from "../net/connection";
import { accountName, text } from "../text";
import { viewOf } from "./device";
import { LeftMark } from "./Podium";

const t = text.app;

/** Newest turn first. `most` keeps only the latest lines, for a screen that cannot scroll. */
export function Ledger({ seat, most = Infinity }: { seat: Connection; most?: number }) {
  const view = viewOf(seat);
  const shown = Object.keys(view.scores).filter((name) => name === view.you || isShown(view, name));
  const lines = view.ledger.filter(({ to }) => shown.includes(to)).slice(-most);
  const turns = Array.from(new Set(lines.map(({ turn }) => turn))).sort((a, b) => b - a);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="ledger stack" tabIndex={0}>
      {!lines.length && <p class="center muted">{t.noPoints}</p>}
      {turns.map((turn) => (
        <div key={turn}>
          <h3>{t.turn(turn)}</h3>
          <ul>
            {lines
              .filter((line) => line.turn === turn)
              .map(({ to, amount, reason }, index) => (
                <li key={index} class="row">
                  <b class={amount > 0 ? "tone-teal" : "tone-coral"}>
                    {amount > 0 ? `+${amount}` : `−${-amount}`}
                  </b>{" "}
                  <span class="grow">
                    <bdi>{accountName(to)}</bdi> {t.reasons[reason]}
                  </span>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function Night({ view, most }: { view: View; most?: number }) {
  const columns = ["games", "wins", "points"] as const;
  const all = Object.entries(view.night).sort(
    ([, a], [, b]) => b.wins - a.wins || b.points - a.points,
  );
  // Ranks stand in for scores, since wins count before points.
  const scores: Record<string, number> = Object.create(null);
  for (const [name, { wins, points }] of all) {
    scores[name] = -all.findIndex(([, one]) => one.wins === wins && one.points === points);
  }
  const rows = all.filter(([name]) => isShown({ room: view.room, scores }, name));
  if (!rows.length) return <p class="center muted">{t.noNight}</p>;
  return (
    <table class="night" aria-label={t.tabs.night}>
      <thead>
        <tr>
          <th>{t.night.name}</th>
          {columns.map((column) => (
            <th key={column}>{t.night[column]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, most).map(([name, tally]) => (
          <tr key={name}>
            <th scope="row">
              <span class="row">
                <bdi class="ellipsis">{name}</bdi>
                <LeftMark of={tally} />
              </span>
            </th>
            {columns.map((column) => (
              <td key={column}>{tally[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
