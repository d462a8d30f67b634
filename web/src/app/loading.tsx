/** A game's code and sentences are not part of the first load. */
import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../game";
import { text } from "../text";
import { Button, Screen } from "../ui";
import { sleep } from "./arriving";

const RETRY_MS = 2000;
const script = document.querySelector("script") as HTMLScriptElement;
/** The build lists each folder's files on the page. */
const FILES: Record<string, string[]> = JSON.parse(script.dataset.later as string);

/** Whether the server now has another version, and so will never have this page's files. */
async function isUpgraded() {
  const page = await fetch(location.href, { cache: "no-cache" });
  return page.ok && !(await page.text()).includes(script.getAttribute("src") as string);
}

/** A browser never repeats an `import()` that failed, so its files go into the cache first. */
async function download(file: string) {
  const response = await fetch(file);
  if (response.status === 404 && (await isUpgraded())) location.reload();
  if (!response.ok) throw new Error(file);
  await response.blob();
}

function Waiting({ troubled }: { troubled: boolean }) {
  return (
    <div class="stack center" role="status">
      <p class="muted">{troubled ? text.net.stillLoading : text.net.loading}</p>
      {troubled && <Button onClick={() => location.reload()}>{text.app.tryAgain}</Button>}
    </div>
  );
}

const wholeScreen = (waiting: ComponentChildren) => (
  <Screen class="door">
    <h1 class="sr-only">{text.ui.brand}</h1>
    {waiting}
  </Screen>
);

/** The code in `folder`, which is fetched when any piece of it is first drawn. */
function later<Loaded>(folder: string, importGame: () => Promise<Loaded>) {
  const game = signal<Loaded | null>(null);
  const troubled = signal(false);
  let asked = false;

  async function load() {
    try {
      await Promise.all((FILES[folder] as string[]).map(download));
      game.value = await importGame();
    } catch {
      troubled.value = true;
      void sleep(RETRY_MS).then(load);
    }
  }

  /** The game, or null until it has come. */
  function useGame() {
    useEffect(() => {
      if (!asked) void load();
      asked = true;
    }, [game]);
    return game.value;
  }

  function piece<Props extends object>(
    pick: (game: Loaded) => FunctionComponent<Props>,
    frame = (waiting: ComponentChildren) => <>{waiting}</>,
  ): FunctionComponent<Props> {
    return (props) => {
      const loaded = useGame();
      const Piece = loaded && pick(loaded);
      return Piece ? <Piece {...props} /> : frame(<Waiting troubled={troubled.value} />);
    };
  }

  return { useGame, piece };
}

/** Stands in for a solo game, which is a page of its own. */
export const pageWhenNeeded = (
  folder: string,
  importGame: () => Promise<{ Page: FunctionComponent }>,
) => later(folder, importGame).piece((game) => game.Page, wholeScreen);

/** Stands in for a game that is played in a room. */
export function whenNeeded(folder: string, importGame: () => Promise<Game>) {
  const { useGame, piece } = later(folder, importGame);
  return {
    useGame,
    Phone: piece((game) => game.Phone, wholeScreen),
    Tv: piece((game) => game.Tv, wholeScreen),
    Setup: piece((game) => game.Setup),
    Intro: piece((game) => game.Intro),
    LastTurn: piece((game) => game.LastTurn),
  };
}
