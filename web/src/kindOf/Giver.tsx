import { CircleHelp, PartyPopper, RotateCw, Undo2, VolumeX, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import type { Remark } from "../protocol";
import { text } from "../text";
import { Button, classes, Prompt } from "../ui";
import { Board, SECTION_ICONS, SECTION_TONES } from "./Board";
import { Feed } from "./Feed";
import { Gestures } from "./Gestures";
import { move } from "./moves";
import { askWhoSaidIt } from "./Shouts";
import { Tray } from "./Tray";
import { SECTIONS, type Section, sectionOf } from "./tiles";
import { tableOf } from "./view";
import "./Giver.css";

type Props = { seat: Connection; facing: boolean; onGuess: (guess: Remark) => void };

/** Describing one word. Key it by the word, so that nothing carries over to the next. */
export function Giver({ seat, facing, onGuess }: Props) {
  const t = text.kindOf;
  const view = tableOf(seat);
  const [aim, setAim] = useState<Section>("definitely");
  const [touched, setTouched] = useState<string>();
  const [flipped, setFlipped] = useState(false);
  const desk = useRef<HTMLDivElement>(null);
  const pickedFrom = touched ? sectionOf(view.board, touched) : undefined;
  const picked = pickedFrom && touched;
  const question = view.asked && view.feed.filter(({ kind }) => kind === "question").pop();

  const { finders, guessers } = view.stage;
  const urging = finders.length
    ? text.kindOfParty.keepGiving(finders.length, guessers.length)
    : t.describe;

  const focus = (selector: string) => desk.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    if (picked) focus(".ko-bar button");
    else if (document.activeElement === document.body) focus(".ko-aimed button");
  }, [picked]);

  function put(tile: string, section?: Section) {
    setTouched(undefined);
    if (section !== sectionOf(view.board, tile)) void move(seat, tile, section);
  }

  return (
    <div class={classes("ko-desk", facing && "ko-facing", flipped && "ko-flipped")} ref={desk}>
      <Prompt icon={question ? CircleHelp : VolumeX} tone={question ? "lilac" : "marigold"}>
        {question ? t.answer(question.by, question.text ?? "") : urging}
      </Prompt>
      <Board
        board={view.board}
        labels={view.tile_labels}
        grip={{
          aim,
          picked,
          onAim: (section) => (picked ? put(picked, section) : setAim(section)),
          onPick: (tile) => setTouched(tile === picked ? undefined : tile),
          onMove: put,
        }}
      />
      <div class="ko-heard row">
        <Feed view={view} onGuess={onGuess} />
        {facing && (
          <Button
            icon={RotateCw}
            label={t.flip}
            aria-pressed={flipped}
            onClick={() => setFlipped(!flipped)}
          />
        )}
      </div>
      {/* A tap here never takes a tile back, or partners who both tapped it would cancel out. */}
      <Tray seat={seat} onTap={(tile) => put(tile, aim)} onReturn={put} />
      {picked ? (
        <div class="ko-bar" key="tile">
          {SECTIONS.filter((section) => section !== pickedFrom).map((section) => (
            <Button
              key={section}
              class={SECTION_TONES[section]}
              kind="accent"
              icon={SECTION_ICONS[section]}
              label={t.moveTo(t.sections[section])}
              onClick={() => put(picked, section)}
            >
              {t.sections[section]}
            </Button>
          ))}
          <Button icon={Undo2} onClick={() => put(picked)}>
            {t.takeBack}
          </Button>
          <Button icon={X} onClick={() => setTouched(undefined)}>
            {text.ui.close}
          </Button>
        </div>
      ) : (
        <div class="ko-bar" key="table">
          <Gestures seat={seat} />
          {view.stage.shouters.length > 0 && (
            <Button
              kind="good"
              class="ko-award"
              icon={PartyPopper}
              disabled={!may(view, "choose")}
              onClick={() => askWhoSaidIt(seat)}
            >
              {t.thatsIt}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
