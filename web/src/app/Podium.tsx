import { Crown } from "lucide";
import type { ComponentChildren } from "preact";
import type { View } from "../net/connection";
import { text } from "../text";
import { Avatar, classes, Icon } from "../ui";
import { type Standing, standingsOf } from "./standings";

const t = text.app;
const STEP_TONES = ["marigold", "teal", "coral"];
const MOST_ON_A_STEP = 3;

export const LeftMark = ({ of }: { of: { left?: boolean } }) =>
  of.left ? <small class="left-mark">{t.left}</small> : null;

type FacesProps = { of: Standing["members"]; size: number; most?: number };

export function Faces({ of, size, most = MOST_ON_A_STEP }: FacesProps) {
  return (
    <span class="faces" style={{ fontSize: `${size}rem` }}>
      {of.slice(0, most).map(({ name, avatar, bot }) => (
        <Avatar key={name} seed={avatar} bot={bot} size={size} />
      ))}
    </span>
  );
}

/** The three best places on steps, and then `children`, then everybody who is not named there. */
export function Podium({ view, children }: { view: View; children?: ComponentChildren }) {
  const standings = standingsOf(view);
  const places = Array.from(new Set(standings.map(({ place }) => place))).filter(
    (place) => place !== null && place <= 3,
  );
  const steps = places.map((place) => standings.filter((one) => one.place === place));
  const named = (step: Standing[]) => step.slice(0, step.length > MOST_ON_A_STEP ? 2 : undefined);
  const rest = standings.filter((one) => !steps.some((step) => named(step).includes(one)));
  return (
    <>
      <ol class="podium" aria-label={t.podium}>
        {steps.map((step, level) => (
          <li key={places[level]} class={`podium-${level}`}>
            <div class={classes("podium-people", !level && "bob")}>
              {!level && <Icon icon={Crown} />}
              <Faces
                of={step.reduce<Standing["members"]>((all, { members }) => all.concat(members), [])}
                size={
                  steps.length > 1 && (step.length > 1 || step[0]?.members[1]) ? 2.6 : 4 - level / 2
                }
              />
              {named(step).map((one) => (
                <div key={one.name}>
                  <bdi class="ellipsis" title={one.name}>
                    {one.name}
                  </bdi>
                  <LeftMark of={one} />
                </div>
              ))}
              {step.length > MOST_ON_A_STEP && <small>{t.more(step.length - 2)}</small>}
            </div>
            <div class={`podium-step piece tone-${STEP_TONES[level]}`}>
              <b>{t.place(places[level] ?? 0)}</b>
              {step[0]?.worth}
            </div>
          </li>
        ))}
      </ol>
      {children}
      {rest.length > 0 && (
        <ol class="standings" aria-label={t.standings}>
          {rest.map((one) => (
            <li key={one.name} class="row">
              {one.place !== null && <small>{t.place(one.place)}</small>}
              <Faces of={one.members} size={1.5} />
              <bdi class="grow ellipsis">{one.name}</bdi>
              <LeftMark of={one} />
              <b>{one.score}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
