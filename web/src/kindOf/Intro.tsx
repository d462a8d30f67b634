import { useState } from "preact/hooks";
import type { Placed } from "../protocol";
import { text } from "../text";
import { Avatar, Button, Confetti, classes, Prompt, play, Tile } from "../ui";
import { Board, draggable } from "./Board";
import { colorOf, LESSON, labelOf, moved, paintOf, type Section, sectionOf } from "./tiles";

const OFFERED = ["round", "metal", "yellow", "scary", "sweet", "tropical"];

const stepOf = (board: Placed[]) => {
  const next = LESSON.findIndex(({ tile, section }) => sectionOf(board, tile) !== section);
  return next < 0 ? LESSON.length : next;
};

export function Intro({ variant = "", onDone }: { variant?: string; onDone: () => void }) {
  const t = text.kindOfIntro;
  const [board, setBoard] = useState<Placed[]>([]);
  const [aim, setAim] = useState<Section>("definitely");
  const step = stepOf(board);
  const done = step === LESSON.length;
  const said = (sentences: Record<string, string>) => sentences[variant];
  const way = said(t.ways);
  function put(tile: string, section?: Section) {
    const next = moved(board, tile, section);
    play(stepOf(next) === LESSON.length ? "right" : "tile");
    setBoard(next);
  }
  return (
    <div class="stack ko-intro">
      <p class="ko-chosen">
        <small>{t.secret}</small> <b class="ko-word">{t.word}</b>
      </p>
      <Prompt tone={done ? "teal" : "marigold"}>
        {(done && said(t.doneWays)) || Object.values(t.steps)[step]}
      </Prompt>
      <Board board={board} labels={{}} grip={{ aim, onAim: setAim, onPick: put, onMove: put }} />
      {done && way ? (
        <p class="center pop">{way}</p>
      ) : (
        <div class="wrap center">
          {OFFERED.map((tile) => (
            <Tile
              key={tile}
              color={colorOf(tile)}
              size="small"
              used={sectionOf(board, tile) === aim}
              class={classes(paintOf(tile), LESSON[step]?.tile === tile && "bob")}
              onClick={() => put(tile, aim)}
              {...draggable(tile)}
            >
              {labelOf({}, tile)}
            </Tile>
          ))}
        </div>
      )}
      <div class="row">
        <Avatar seed={3} />
        <p class="grow" role="status">
          <b key={step} class="ko-remark tone-plain pop">
            {Object.values(t.guesses)[step]}
          </b>
        </p>
        <Button kind={done ? "primary" : "ghost"} size="small" onClick={onDone}>
          {done ? t.done : t.skip}
        </Button>
      </div>
      {!done && way && <p class="center muted">{way}</p>}
      {done && <Confetti />}
    </div>
  );
}
