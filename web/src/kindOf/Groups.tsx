/** Who will play with whom, as the lobby shows it. */
import { Check } from "lucide";
import { act } from "../net/act";
import type { Connection, View } from "../net/connection";
import { TEAM_NAMES } from "../protocol";
import { accountName, text } from "../text";
import { Button, PlayerChip } from "../ui";
import { TEAM_TONES } from "./Scores";
import { looks } from "./view";

const Chips = ({ view, names }: { view: View; names: string[] }) => (
  <>
    {names.map((name) => (
      <PlayerChip key={name} {...looks(view, name)} active={name === view.you} />
    ))}
  </>
);

export const Pairs = ({ view }: { view: View }) => (
  <ul class="wrap center ko-pairs" aria-label={text.kindOf.pairs}>
    {view.room.plan.groups.map((names) => (
      <li key={names.join()} class="row pop">
        <Chips view={view} names={names} />
      </li>
    ))}
  </ul>
);

export function Teams({ seat }: { seat: Connection }) {
  const t = text.kindOfParty;
  const view = seat.view.value as View;
  return (
    <>
      {TEAM_NAMES.map(accountName).map((name, team) => {
        const names = view.room.plan.groups[team] ?? [];
        const ours = names.includes(view.you ?? "");
        return (
          <section key={name} class={`ko-team piece stack ${TEAM_TONES[team]}`} aria-label={name}>
            <Button
              size="small"
              icon={ours ? Check : undefined}
              aria-pressed={ours}
              onClick={() => act(seat, { type: "pick_team", team })}
            >
              {ours ? t.yourTeam(name) : t.join(name)}
            </Button>
            <div class="wrap center">
              <Chips view={view} names={names} />
            </div>
          </section>
        );
      })}
      <p class="muted">{t.evenTeams}</p>
    </>
  );
}
