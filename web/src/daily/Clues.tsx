import { tiles } from "catalogue";
import { Check, EqualApproximately, X } from "lucide";
import { type AnswerClue, DAILY_CLUES, TILES, type TileClue } from "../protocol";
import { text } from "../text";
import { classes, Icon, Tile, type TileColor } from "../ui";

const t = text.daily;
const SECTIONS = {
  definitely: [Check, "tone-teal"],
  kind_of: [EqualApproximately, "tone-marigold"],
  not: [X, "tone-coral"],
} as const;

type Props = {
  board: TileClue[];
  answers: AnswerClue[];
  tries: (string | null)[];
};

const labelOf = (tile: string) => tiles[tile] ?? tile;
const colorOf = (tile: string) =>
  (Object.keys(TILES) as TileColor[]).find((color) =>
    (TILES[color] as readonly string[]).includes(tile),
  ) ?? "white";

/** The newest clue, for a screen reader. */
export function newest({ board, answers }: Props) {
  const [placed] = board.slice(-1);
  const [said] = answers.slice(-1);
  if (!placed) return `${said?.question} ${said?.answer}`;
  return t.tileClue(t.sections[placed.section], labelOf(placed.tile));
}

const Tried = ({ guess }: { guess?: string | null }) =>
  guess ? (
    <s class="daily-tried ellipsis">
      <span class="sr-only">{t.tried(guess)}</span>
      <bdi aria-hidden="true">{guess}</bdi>
    </s>
  ) : null;

function Placed({ tile, section }: TileClue) {
  const [icon, tone] = SECTIONS[section];
  const color = colorOf(tile);
  const label = labelOf(tile);
  return (
    <div class={"daily-placed"}>
      <b class={tone}>
        <Icon icon={icon} /> {t.sections[section]}
      </b>
      <Tile color={color} class={classes(/\S{12}/.test(label) && "daily-long")}>
        {label}
      </Tile>
      {/* The tiles that name colours are all black, and their ids are CSS's names, but its brown is red. */}
      {color === "black" && <i style={{ background: tile === "brown" ? "sienna" : tile }} />}
    </div>
  );
}

const Tiles = ({ board, tries }: Props) => (
  <ol class="daily-tiles" aria-label={t.clues}>
    {Array.from({ length: DAILY_CLUES }, (_, place) => {
      const placed = board[place];
      return (
        <li key={place} class={classes(!placed && "daily-to-come")}>
          {placed ? (
            <Placed {...placed} />
          ) : (
            <div class="daily-hidden" role="img" aria-label={t.hiddenClue(place + 1)}>
              ?
            </div>
          )}
          <Tried guess={tries[place]} />
        </li>
      );
    })}
  </ol>
);

const Answers = ({ answers, tries }: Props) => (
  <ol class="daily-answers stack" aria-label={t.clues}>
    {answers.map(({ question, answer }, place) => {
      const [thing, more] = answer.split("\n");
      return (
        <li key={question}>
          <p class="muted">{question}</p>
          <p class="daily-answer piece tone-lilac pop">
            <b>{thing}</b> {more}
          </p>
          <Tried guess={tries[place]} />
        </li>
      );
    })}
  </ol>
);

export const Clues = (props: Props) =>
  props.board.length ? <Tiles {...props} /> : <Answers {...props} />;
