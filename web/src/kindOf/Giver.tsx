import { CircleHelp, PartyPopper, RotateCw, Undo2, VolumeX, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import type { Remark } from "../protocol";
import { text } from "../text";
import { Avatar, Button, classes, Prompt, Sheet } from "../ui";
import { Board, SECTION_ICONS, SECTION_TONES } from "./Board";
import { Feed, GESTURES } from "./Feed";
import { award, type Gesture, move, signal } from "./moves";
import { Tray } from "./Tray";
import { SECTIONS, type Section, sectionOf } from "./tiles";
import { guessers, looks, tableOf } from "./view";
import "./Giver.css";

function Gestures({ seat, at, onDone }: { seat: Connection; at?: number; onDone?: () => void }) {
  const view = tableOf(seat);
  return (
    <>
      {(Object.keys(GESTURES) as Gesture[]).map((gesture) => (
        <Button
          key={gesture}
          icon={GESTURES[gesture].icon}
          disabled={view.asked || view.room.paused}
          onClick={() => {
            void signal(seat, gesture, at);
            onDone?.();
          }}
        >
          {text.kindOf.gestures[gesture]}
        </Button>
      ))}
    </>
  );
}

/** Describing one word. Key it by the prompt, so that nothing carries over to the next. */
export function Giver({ seat, facing }: { seat: Connection; facing: boolean }) {
  const t = text.kindOf;
  const view = tableOf(seat);
  const [aim, setAim] = useState<Section>("definitely");
  const [touched, setTouched] = useState<string>();
  const [guess, setGuess] = useState<Remark>();
  const [awarding, setAwarding] = useState(false);
  const [flipped, setFlipped] = useState(false);
  const desk = useRef<HTMLDivElement>(null);
  const pickedFrom = touched ? sectionOf(view.board, touched) : undefined;
  const picked = pickedFrom && touched;
  const question = view.asked && view.feed.filter(({ kind }) => kind === "question").pop();
  const shouters = guessers(view)
    .map((name) => looks(view, name))
    .filter(({ bot }) => !bot);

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
        {question ? t.answer(question.by, question.text ?? "") : t.describe}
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
        <Feed view={view} onGuess={setGuess} />
        {facing && (
          <Button
            icon={RotateCw}
            label={t.flip}
            aria-pressed={flipped}
            onClick={() => setFlipped(!flipped)}
          />
        )}
      </div>
      <Tray
        board={view.board}
        labels={view.tile_labels}
        onTap={(tile) => put(tile, sectionOf(view.board, tile) === aim ? undefined : aim)}
        onReturn={put}
      />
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
          {shouters.length > 0 && (
            <Button
              kind="good"
              class="ko-award"
              icon={PartyPopper}
              disabled={!may(view, "choose")}
              onClick={() => setAwarding(true)}
            >
              {t.thatsIt}
            </Button>
          )}
        </div>
      )}
      {awarding && (
        <Sheet title={t.whoSaid} onClose={() => setAwarding(false)}>
          <div class="ko-people">
            {shouters
              .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
              .map((player) => (
                <Button key={player.name} onClick={() => award(seat, player.name)}>
                  <Avatar {...player} size={1.8} />
                  <bdi>{player.name}</bdi>
                </Button>
              ))}
          </div>
        </Sheet>
      )}
      {guess && (
        <Sheet title={guess.text ?? ""} onClose={() => setGuess(undefined)}>
          <div class="ko-bar">
            <Gestures seat={seat} at={guess.id} onDone={() => setGuess(undefined)} />
          </div>
          <Button kind="good" icon={PartyPopper} onClick={() => award(seat, guess.by)}>
            {t.accept(guess.by)}
          </Button>
        </Sheet>
      )}
    </div>
  );
}
