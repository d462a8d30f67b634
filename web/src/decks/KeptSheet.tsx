import { Link, Pencil, Trash2, Undo2 } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Ask } from "../app/entries";
import { CopyLink, Qr, useAddress } from "../app/Invite";
import { DECK_LINK } from "../app/route";
import type { Connection } from "../net/connection";
import { DELETED_DAYS, KEPT_DAYS, LONGEST_DECK_NAME } from "../protocol";
import { text } from "../text";
import { announce, Button, classes, Sheet } from "../ui";
import type { Kind } from "./api";
import { celebrate } from "./DeckSheet";
import { useJob } from "./job";
import { change, type Kept, keptDecks, placeOf, putInPlay } from "./kept";

const t = text.kept;

type Props = { seat: Connection; playing: string[] | null; kinds: Kind[]; onClose: () => void };
type Asked = { to: "link" | "rename"; deck: Kept };

/** Deleted decks come last, but no row moves while the sheet is open. */
function useSteadyOrder(decks: Kept[]) {
  const order = useRef<string[]>([]).current;
  for (const deck of [...decks.filter((deck) => !deck.deleted), ...decks]) {
    if (!order.includes(placeOf(deck))) order.push(placeOf(deck));
  }
  return [...decks].sort((a, b) => order.indexOf(placeOf(a)) - order.indexOf(placeOf(b)));
}

export function KeptSheet(props: Props) {
  const [asked, ask] = useState<Asked>();
  const decks = useSteadyOrder(keptDecks.value);
  const back = () => ask(undefined);
  return (
    <>
      <Sheet title={t.title} onClose={props.onClose}>
        <p class="muted">
          {t.lasts(KEPT_DAYS)} {t.saveLinks}
        </p>
        <ul class="kept-list stack">
          {decks.map((deck) => (
            <Row key={placeOf(deck)} {...props} deck={deck} ask={ask} />
          ))}
        </ul>
      </Sheet>
      {asked?.to === "link" && <LinkSheet deck={asked.deck} onClose={back} />}
      {asked?.to === "rename" && (
        <Sheet title={t.rename(asked.deck.name)} onClose={back}>
          <Ask
            label={t.name}
            sendLabel={t.save}
            initial={asked.deck.name}
            maxLength={LONGEST_DECK_NAME}
            onSend={(name) => change(asked.deck, { name }).then(back)}
          />
          <p class="muted">{t.nameHint}</p>
        </Sheet>
      )}
    </>
  );
}

function Row(props: Props & { deck: Kept; ask: (asked: Asked) => void }) {
  const { seat, playing, kinds, deck, ask, onClose } = props;
  const { name, kind, deleted, expires } = deck;
  const { run, status } = useJob(text.decks.working);
  async function use() {
    await putInPlay(seat, deck);
    celebrate(kind);
    onClose();
  }
  const remove = () =>
    change(deck, { deleted: true }).then(() => announce(t.removed(name, DELETED_DAYS)));
  const restore = () => change(deck, { deleted: false }).then(() => announce(t.isKept(name)));
  return (
    <li class={classes("kept-deck", deleted && "kept-deleted")}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="muted">
        {text.decks.counted(kind, deck.cards)} · {(deleted ? t.removedUntil : t.until)(expires)}
      </p>
      {deleted ? (
        <div class="row">
          <Button size="small" icon={Undo2} label={t.restore(name)} onClick={() => run(restore)}>
            {t.undo}
          </Button>
        </div>
      ) : (
        <div class="row">
          <div class="grow">
            {playing?.includes(deck.id) ? (
              <b>{t.inPlay}</b>
            ) : (
              kinds.includes(kind) && (
                <Button size="small" kind="accent" label={t.use(name)} onClick={() => run(use)}>
                  {t.useShort}
                </Button>
              )
            )}
          </div>
          <Button
            kind="ghost"
            icon={Link}
            label={t.link(name)}
            onClick={() => ask({ to: "link", deck })}
          />
          <Button
            kind="ghost"
            icon={Pencil}
            label={t.rename(name)}
            onClick={() => ask({ to: "rename", deck })}
          />
          <Button kind="ghost" icon={Trash2} label={t.remove(name)} onClick={() => run(remove)} />
        </div>
      )}
      {status}
    </li>
  );
}

function LinkSheet({ deck, onClose }: { deck: Kept; onClose: () => void }) {
  const link = useAddress() + DECK_LINK + deck.link;
  return (
    <Sheet title={t.link(deck.name)} onClose={onClose}>
      <div class="invite">
        <Qr link={link} />
        <div class="stack center">
          <p>{t.linkHint}</p>
          <CopyLink link={link} />
        </div>
      </div>
      <p class="muted">{t.linkIsPrivate}</p>
    </Sheet>
  );
}
