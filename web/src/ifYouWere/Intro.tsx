import { useState } from "preact/hooks";
import { CHIPS_BY_ROUND, OPENING_CHIPS, WINNING_CHIPS } from "../protocol";
import { text } from "../text";
import { Avatar, Button, ChipPile, Confetti, PlayingCard, Prompt, play } from "../ui";
import { useKeptFocus } from "./focus";
import { Stakes } from "./pieces";
import { CardFace } from "./Reveal";
import { categoryLabel, words } from "./table";

const intro = text.ifYouWereIntro;
const CLUES = ["first", "second", "third"] as const;

/** One made-up turn, with the player as the guesser. */
export function Intro({ variant, onDone }: { variant?: string; onDone: () => void }) {
  const [asked, setAsked] = useState(1);
  const [tried, setTried] = useState<string[]>([]);
  const box = useKeptFocus();
  const won = tried.includes(intro.secret);
  const prize = CHIPS_BY_ROUND[asked - 1] ?? 0;
  const misses = tried.length - Number(won);
  const casual = variant === "party" || variant === "together" ? variant : null;
  const ending = casual ? intro.wonIn[casual](prize) : intro.won(prize, WINNING_CHIPS);
  const missed = casual ? intro.wrongIsFree : intro.wrong;
  const askAgain = () => setAsked(Math.min(asked + 1, CLUES.length));
  function guess(name: string) {
    setTried([...tried, name]);
    play(name === intro.secret ? "right" : "wrong");
    if (name !== intro.secret) askAgain();
  }
  return (
    <div class="stack iyw iyw-intro iyw-controls" tabIndex={-1} ref={box}>
      <Prompt tone={won ? "teal" : "marigold"}>
        {won ? ending : misses ? missed : casual ? intro.promptIn[casual] : intro.prompt}
      </Prompt>
      <div class="row">
        <PlayingCard class="grow" faceUp={won} back={categoryLabel("fiction")}>
          <CardFace intro={words.was(intro.host)} card={{ name: intro.secret, note: "" }} />
        </PlayingCard>
        {!casual && <ChipPile count={OPENING_CHIPS - misses + (won ? prize : 0)} />}
      </div>
      <div class="iyw-story" aria-live="polite">
        {CLUES.slice(0, asked).map((clue) => (
          <div key={clue} class="iyw-clue panel pop">
            <p class="iyw-asked">{intro.questions[clue]}</p>
            <p class="iyw-answer row">
              <Avatar seed={2} size={2} />
              <span>{intro.answers[clue]}</span>
            </p>
          </div>
        ))}
      </div>
      {won ? (
        <>
          <Confetti count={30} />
          <Button kind="primary" size="large" onClick={onDone}>
            {intro.done}
          </Button>
        </>
      ) : (
        <>
          <Stakes prize={prize} stake={casual ? 0 : 1} />
          <div class="iyw-suspects">
            {Object.values(intro.suspects)
              .filter((name) => !tried.includes(name))
              .map((name) => (
                <Button key={name} kind="accent" size="small" onClick={() => guess(name)}>
                  {name}
                </Button>
              ))}
          </div>
          {prize > 1 && (
            <Button size="small" onClick={askAgain}>
              {casual ? intro.nextAnswer : intro.more}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
