import { isShown } from "../leaders";
import { TABLE } from "../protocol";
import { accountName, text } from "../text";
import { Avatar, ScoreStrip } from "../ui";
import { looks, standings, type Table } from "./view";
import "./Scores.css";

export const TEAM_TONES = ["tone-coral", "tone-teal"];
const FACES = 6;

/** The teams, or the whole table if it shares one score. */
export function sidesOf({ scores, stage }: Table) {
  const seats = [...stage.givers, ...stage.guessers];
  const shared = TABLE in scores && Object.keys(scores).length === 1;
  return shared ? [{ name: TABLE, members: seats.sort() }] : stage.teams;
}

/** Those whose scores this screen may show, best first. */
export const ranking = (view: Table) =>
  sidesOf(view).length ? [] : standings(view).filter(({ name, you }) => you || isShown(view, name));

/** With `shared`, several players hold the device, so nobody is "you". */
export function Scores({ view, most, shared }: { view: Table; most?: number; shared?: boolean }) {
  const sides = sidesOf(view);
  if (sides.length) {
    return (
      <ul class="ko-sides" aria-label={text.ui.scores}>
        {sides.map(({ name, members }, side) => (
          <li key={name} class={`piece row ${sides.length > 1 ? TEAM_TONES[side] : "tone-lilac"}`}>
            <span class="grow">
              <b class="ellipsis">{accountName(name)}</b>
              {members.slice(0, FACES).map((member) => (
                <Avatar key={member} {...looks(view, member)} size={1.6} />
              ))}
              {sides.length > 1 && !shared && members.includes(view.you ?? "") && (
                <small>{text.ui.you}</small>
              )}
            </span>
            <b key={view.scores[name]} class="ko-total pop">
              {view.scores[name]}
            </b>
          </li>
        ))}
      </ul>
    );
  }
  const players = ranking(view).map((player) => ({ ...player, you: player.you && !shared }));
  const shown = players.slice(0, most);
  return (
    <>
      <ScoreStrip wrap players={shown} />
      {shown.length < players.length && (
        <p class="center muted">{text.kindOf.more(players.length - shown.length)}</p>
      )}
    </>
  );
}
