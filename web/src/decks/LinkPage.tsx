import { BookmarkPlus } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { go } from "../app/route";
import { requestJson } from "../net/http";
import type { KeptDeck } from "../protocol";
import { text } from "../text";
import { Button, Logo, play, Screen } from "../ui";
import { Pile } from "./DeckShelf";
import { useJob } from "./job";
import { addToKept } from "./kept";

const t = text.kept;

/** Where a kept deck's link leads. The link stays in the address, so that it can be bookmarked. */
export function LinkPage({ link }: { link: string }) {
  const [deck, setDeck] = useState<Pick<KeptDeck, "kind" | "name" | "cards">>();
  const [copied, setCopied] = useState(false);
  const { run, status } = useJob(text.decks.working);
  const look = async () => setDeck(await requestJson("api/kept/link", { json: { link } }));
  useEffect(() => void run(look), []);
  async function copy() {
    await addToKept("copy", { json: { link } });
    play("chips");
    setCopied(true);
  }
  return (
    <Screen>
      <h1 class="center">
        <Logo />
      </h1>
      <section class="panel stack">
        <h2>{t.offered}</h2>
        {deck && (
          <div class="row">
            <Pile kind={deck.kind} />
            <div class="grow">
              <h3>
                <bdi>{deck.name}</bdi>
              </h3>
              <p class="muted">{text.decks.counted(deck.kind, deck.cards)}</p>
            </div>
          </div>
        )}
        {status}
        {copied && <p role="status">{t.copied}</p>}
        {deck && !copied && (
          <Button kind="primary" icon={BookmarkPlus} onClick={() => run(copy)}>
            {t.keep}
          </Button>
        )}
      </section>
      <Button kind={copied ? "primary" : "plain"} onClick={() => go()}>
        {t.home}
      </Button>
    </Screen>
  );
}
