import { text } from "../text";
import { LeftMark } from "./Podium";
import type { Standing } from "./standings";

const t = text.app;
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 296, 12, 148];
// Each line has its own dashes and its own mark, so that none depends on its colour.
const STYLES = [
  ["var(--ink)", "none", "M-5 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0"],
  ["var(--bad)", "9 6", "M-4.5-4.5h9v9h-9z"],
  ["var(--good)", "0.1 6", "M0-6 6 5H-6z"],
  ["var(--focus)", "9 6 0.1 6", "M0-6 6 0 0 6-6 0z"],
  ["var(--muted)", "3 6", "M0 6 6-5H-6z"],
];

function Line({ points, style }: { points: number[][]; style: number }) {
  const [colour, dashes, mark] = STYLES[style] ?? [];
  return (
    <>
      <polyline points={points.join(" ")} stroke={colour} stroke-dasharray={dashes} />
      <path d={mark} fill={colour} transform={`translate(${points[points.length - 1]})`} />
    </>
  );
}

/** The leaders and `mine` are drawn boldly, and the rest of a crowd faintly behind them. */
export function Chart({ standings, mine }: { standings: Standing[]; mine: string[] }) {
  const isMine = ({ left, members }: Standing) =>
    !left && members.some(({ name }) => mine.includes(name));
  const kept = [...new Set([...standings.slice(0, 3), ...standings.filter(isMine), ...standings])];
  const bold = standings.filter((one) => kept.indexOf(one) < STYLES.length);
  const turns = (standings[0]?.history.length ?? 2) - 1;
  const low = Math.min(0, ...standings.map(({ history }) => Math.min(...history)));
  const high = Math.max(1, ...standings.map(({ history }) => Math.max(...history)));
  const y = (score: number) => BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP);
  const pointsOf = ({ history }: Standing) =>
    history.map((score, turn) => [LEFT + (turn / turns) * (RIGHT - LEFT), y(score)]);
  return (
    <div class="chart stack">
      <svg viewBox="0 0 306 170" role="img" aria-label={t.chart(turns)}>
        {[...new Set([low, Math.round((low + high) / 2), high])].map((score) => (
          <g key={score}>
            <path class="chart-rule" d={`M${LEFT} ${y(score)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">
              {score}
            </text>
          </g>
        ))}
        <text x={LEFT} y={BOTTOM + 19}>
          {t.opening}
        </text>
        <text x={RIGHT} y={BOTTOM + 19} text-anchor="end">
          {t.turn(turns)}
        </text>
        {kept.slice(STYLES.length).map((one) => (
          <polyline key={one.name} class="chart-rule" points={pointsOf(one).join(" ")} />
        ))}
        {bold.map((one, style) => (
          <Line key={one.name} points={pointsOf(one)} style={style} />
        ))}
      </svg>
      <ul class="standings">
        {bold.map(({ name, score, left }, style) => (
          <li key={name} class="row">
            <svg viewBox="0 -7 44 14" aria-hidden="true">
              <Line
                points={[
                  [2, 0],
                  [37, 0],
                ]}
                style={style}
              />
            </svg>
            <bdi class="grow ellipsis">{name}</bdi>
            <LeftMark of={{ left }} />
            <b>{score}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
