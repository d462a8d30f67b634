import { AlarmClock, ArrowLeftRight, type IconNode, PartyPopper, SkipForward, Undo2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Found, Remark } from "../protocol";
import { text } from "../text";
import { announce, Confetti, type Cue, Icon, play } from "../ui";
import { GESTURES } from "./Gestures";
import { labelOf, sectionOf } from "./tiles";
import { finder, isRace, lastTurn, type Table } from "./view";

const SHOWN_MS = 1800;
const GESTURE_CUES = { nod: "join", shake: "wrong", keep_going: "turn" } as const;

/** Heard by all. With an icon it is also stamped on the screen. */
type Moment = { says: string; cue?: Cue; icon?: IconNode; tone?: string; party?: boolean };

const cheer = (says: string, cue: Cue): Moment => ({
  says,
  cue,
  icon: PartyPopper,
  tone: "tone-teal",
  party: true,
});

function ofRemark({ kind, by, text: said = "", at }: Remark, view: Table): Moment {
  const t = text.kindOf;
  if (kind === "guess") return { says: t.says(by, said), cue: "tap" };
  if (kind === "question") return { says: t.asks(by, said), cue: "join" };
  if (kind === "skipped")
    return { says: t.skipped, cue: "turn", icon: SkipForward, tone: "tone-lilac" };
  const guess = view.feed.find(({ id }) => id === at)?.text;
  const says = guess ? t.says(guess, t.gestured[kind]) : t.gestured[kind];
  return { says, cue: GESTURE_CUES[kind], ...GESTURES[kind] };
}

function ofTiles(was: Table, view: Table): Moment[] {
  const t = text.kindOf;
  const label = (tile: string) => labelOf(view.tile_labels, tile);
  const played = view.board
    .filter(({ tile, section }) => sectionOf(was.board, tile) !== section)
    .map(({ tile, section }) => t.says(t.sections[section], label(tile)));
  const taken = was.board
    .filter(({ tile }) => view.prompt === was.prompt && !sectionOf(view.board, tile))
    .map(({ tile }) => t.takenBack(label(tile)));
  return [...played, ...taken].map((says) => ({ says, cue: "tile" }));
}

/** Words won, undone or given to somebody else. */
function ofPoints(was: Found[], now: Found[]): Moment[] {
  const t = text.kindOf;
  const mended = (says: string, icon: IconNode): Moment => ({
    says,
    cue: "turn",
    icon,
    tone: "tone-lilac",
  });
  const undone = was.filter(({ word }) => finder(now, word) === undefined);
  const changed = now.filter(({ word, by }) => finder(was, word) !== by);
  return [
    ...undone.map(({ word }) => mended(t.undone(word), Undo2)),
    ...changed.map(({ word, by }) =>
      finder(was, word) === undefined
        ? cheer(t.gotIt(by, word), "right")
        : mended(t.moved(by, word), ArrowLeftRight),
    ),
  ];
}

/** A race's reveal makes its own noise, so it has no moment here. */
function ofRace(was: Table, view: Table): Moment[] {
  const { phase, finders, givers } = view.stage;
  if (phase === "reveal") return [];
  if (phase === "picking")
    return was.stage.turn === view.stage.turn
      ? []
      : [{ says: text.kindOf.choosing(givers), cue: "turn" }];
  const found = finders.slice(was.stage.finders.length).map((name): Moment => {
    const says = text.kindOfParty.hasIt(name);
    if (name === view.you) return cheer(text.kindOfParty.youGotIt, "right");
    return name === finders[0] ? cheer(says, "right") : { says, cue: "join" };
  });
  return [...ofClues(was, view), ...found];
}

function ofClues(was: Table, view: Table): Moment[] {
  // A new word starts the feed afresh, but a new prompt alone does not.
  const heard = view.prompt === was.prompt || view.feed.length > 1 ? was.feed : [];
  const remarks = view.feed.filter(
    ({ id, by }) => !heard.some((old) => old.id === id && old.by === by),
  );
  return [...ofTiles(was, view), ...remarks.map((remark) => ofRemark(remark, view))];
}

/** What happened between two views. */
function moments(was: Table, view: Table): Moment[] {
  const t = text.kindOf;
  if (isRace(view)) return ofRace(was, view);
  const past = lastTurn(view);
  if (past && view.recap.length > was.recap.length) {
    const says = t.endings[past.ending];
    if (past.ending === "all_guessed") return [cheer(says, "win")];
    return [{ says, cue: "wrong", icon: AlarmClock, tone: "tone-coral" }];
  }
  if (view.stage.phase !== was.stage.phase)
    return [{ says: t.choosing(view.stage.givers), cue: "turn" }];
  const points = [
    ...ofPoints(lastTurn(was)?.solved ?? [], past?.solved ?? []),
    ...ofPoints(was.stage.solved, view.stage.solved),
  ];
  return points.length ? points : ofClues(was, view);
}

/** Turns changes in the view into motion, sound and words for a screen reader. */
export function Moments({ view }: { view: Table }) {
  const was = useRef(view);
  const [stamp, setStamp] = useState<Moment & { id: number }>();
  useEffect(() => {
    for (const moment of moments(was.current, view).slice(-3)) {
      announce(moment.says);
      if (moment.cue) play(moment.cue);
      if (moment.icon) setStamp({ ...moment, id: performance.now() });
    }
    was.current = view;
  }, [view]);
  useEffect(() => {
    const timer = setTimeout(() => setStamp(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [stamp]);
  if (!stamp?.icon) return null;
  return (
    <div class="ko-moment" key={stamp.id} aria-hidden="true">
      {stamp.party && <Confetti count={30} />}
      <p class={`piece pop row ${stamp.tone}`}>
        <Icon icon={stamp.icon} />
        <span class="grow">{stamp.says}</span>
      </p>
    </div>
  );
}
