/** The parts of a race that phones and the TV show alike. */
import { Check } from "lucide";
import { text } from "../../text";
import { Avatar, Icon } from "../../ui";
import { looks, type Table } from "../view";
import "./race.css";

/** More empty places than this would not fit on a line, and say no more than the count does. */
const PLACES = 8;

export function racePrompt({ stage }: Table) {
  const [first, ...others] = stage.finders;
  if (first !== undefined) return text.kindOfParty.hurry(first, others.length);
  return text.kindOf[stage.chosen ? "describing" : "choosing"](stage.givers);
}

/** A place for each guesser, filled in the order in which they get the word. */
export function Finders({ view }: { view: Table }) {
  const { finders, guessers } = view.stage;
  return (
    <div class="ko-finders row center">
      <span class="row" aria-hidden="true">
        {guessers.slice(0, PLACES).map((_, place) => {
          const name = finders[place];
          return name === undefined ? (
            <i key={place} />
          ) : (
            <i key={`by ${name}`} class="tone-teal pop">
              <Avatar {...looks(view, name)} />
            </i>
          );
        })}
      </span>
      <b>
        <span class="sr-only">{text.kindOfParty.haveIt(finders.length, guessers.length)}</span>
        <span aria-hidden="true">
          <Icon icon={Check} /> {finders.length}/{guessers.length}
        </span>
      </b>
    </div>
  );
}
