/** The reveal as a show. Every screen keeps the same time, so that no phone spoils the TV's. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Table, turnOf } from "./table";

const BEATS = ["answers", "wrong", "laughs", "name"] as const;
type Beat = (typeof BEATS)[number];

const DRUM_ROLL_MS = 1200;
const TO_READ_AN_ANSWER_MS = 2000;
const TO_READ_A_GUESS_MS = 600;
const MOST_GUESSES_READ = 4;

/** How long each beat before the name lasts. A guess that all heard to be right lands at once. */
function lengths({ stage, clues, guesses }: Table): number[] {
  const wrong = Math.min(MOST_GUESSES_READ, guesses.filter(({ right }) => !right).length);
  const reading = wrong * TO_READ_A_GUESS_MS;
  if (stage.void || stage.phase === "over") return [0, 0, 0];
  if (stage.style === "party") {
    const unread = clues.length - stage.round;
    return [500 + unread * TO_READ_AN_ANSWER_MS, reading, DRUM_ROLL_MS];
  }
  if (stage.style === "lightning" || stage.style === "mix") return [0, reading, DRUM_ROLL_MS];
  return [0, 0, stage.guessed_by.length ? 0 : DRUM_ROLL_MS];
}

/** A device that arrives after the card was turned over goes straight to the name. */
export function useBeat(view: Table): Beat {
  const turn = turnOf(view);
  const revealed = view.stage.revealed !== null;
  const seenHidden = useRef("");
  if (!revealed) seenHidden.current = turn;
  const [clock, setClock] = useState({ turn: "", ms: 0 });
  const ends = useMemo(() => {
    let sum = 0;
    const staged = revealed && seenHidden.current === turn;
    return (staged ? lengths(view) : []).map((length) => {
      sum += length;
      return sum;
    });
  }, [turn, revealed]);
  useEffect(() => {
    const timers = ends.map((ms) => setTimeout(() => setClock({ turn, ms }), ms));
    return () => timers.forEach(clearTimeout);
  }, [ends]);
  const passed = clock.turn === turn ? clock.ms : 0;
  return BEATS[ends.findIndex((end) => end > passed)] ?? "name";
}

export const Show = createContext<Beat>("name");

/** Whether the reveal has come as far as `beat`. Outside a reveal nothing is held back. */
export const useReached = (beat: Beat) => BEATS.indexOf(useContext(Show)) >= BEATS.indexOf(beat);
