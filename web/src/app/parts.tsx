import type { ComponentChildren } from "preact";
import { text } from "../text";
import { Logo } from "../ui";
import { GAMES, type GameId } from "./games";

const t = text.app;

export const Header = ({ children }: { children: ComponentChildren }) => (
  <>
    <span class="grow">
      <Logo size={1.2} />
    </span>
    {children}
  </>
);

export function GameBanner({ game, children }: { game: GameId; children?: ComponentChildren }) {
  const { Art, tone } = GAMES[game];
  return (
    <div key={game} class={`game-box panel stack tone-${tone}`}>
      <div class="row">
        <div class="game-art bob">
          <Art />
        </div>
        <div class="grow">
          <h2>{t.titles[game]}</h2>
          <p>{t.pitches[game]}</p>
        </div>
      </div>
      {children}
    </div>
  );
}
