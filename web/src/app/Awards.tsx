import type { Award } from "../game";
import type { View } from "../net/connection";
import { accountName, text } from "../text";
import { Icon } from "../ui";
import { GAMES, gameOf } from "./games";
import { Faces } from "./Podium";

const t = text.finale;
const MOST_AWARDS = 4;
const TONES = ["lilac", "teal", "coral", "marigold"];

export function useAwards(view: View) {
  const awards = GAMES[gameOf(view)].useGame()?.awards?.(view) ?? [];
  return view.unplayed ? [] : awards.filter(({ winners }) => winners.length).slice(0, MOST_AWARDS);
}

export function AwardCard({ view, award, index }: { view: View; award: Award; index: number }) {
  const { title, icon, winners, reason } = award;
  const people = [...view.left, ...view.players.filter(({ audience }) => !audience)];
  return (
    <article class={`award piece tone-${TONES[index]}`}>
      <Icon icon={icon} />
      <h2>{title}</h2>
      <p class="award-winners row">
        <Faces of={people.filter(({ name }) => winners.includes(name))} size={1.7} />
        <b>{t.winners(winners.map(accountName))}</b>
      </p>
      <p class="award-reason">{reason}</p>
    </article>
  );
}

export function Awards({ view }: { view: View }) {
  const awards = useAwards(view);
  return awards.length ? (
    <section class="awards" aria-label={t.awards}>
      {awards.map((award, index) => (
        <AwardCard key={award.title} view={view} award={award} index={index} />
      ))}
    </section>
  ) : null;
}
