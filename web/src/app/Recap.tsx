import { ImageDown } from "lucide";
import type { Highlight } from "../game";
import type { View } from "../net/connection";
import { text } from "../text";
import { Button, saveFile, Tile } from "../ui";
import { GAMES, gameOf } from "./games";
import { drawRecap } from "./picture";
import { headline } from "./results";

const t = text.app;

export const BestBit = ({ title, credit, rows }: Highlight) => (
  <article class="highlight stack">
    <div>
      <h2 dir="auto">{title}</h2>
      <p class="muted">{credit}</p>
    </div>
    {rows.map((row, index) => (
      <div key={index} class="wrap">
        <small dir="auto">{row.label}</small>
        {row.text && <b dir="auto">{row.text}</b>}
        {row.tiles?.map(({ color, label }) => (
          <Tile key={label} size="small" color={color}>
            {label}
          </Tile>
        ))}
      </div>
    ))}
  </article>
);

export function Recap({ view, onTv }: { view: View; onTv?: boolean }) {
  const game = gameOf(view);
  const highlights = (GAMES[game].useGame()?.highlights(view) ?? []).slice(0, onTv ? 2 : 4);
  const save = () =>
    drawRecap(view, t.titles[game], headline(view), highlights).toBlob(
      (picture) => picture && saveFile(picture, `${game}.png`),
    );
  return (
    <div class="stack">
      {!highlights.length && <p class="center muted">{t.noHighlights}</p>}
      {highlights.map((highlight, index) => (
        <BestBit key={index} {...highlight} />
      ))}
      {!onTv && (
        <Button kind="good" icon={ImageDown} onClick={save}>
          {t.savePicture}
        </Button>
      )}
    </div>
  );
}
