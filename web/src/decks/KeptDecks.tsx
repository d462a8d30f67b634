/** What the lobby shows of kept decks. */
import { Archive, BookmarkCheck, BookmarkPlus, Download } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import { Button, Icon, saveFile } from "../ui";
import type { Kind } from "./api";
import { carryOver, leftBehind } from "./carryOver";
import { celebrate, type InPlay } from "./DeckSheet";
import { useJob } from "./job";
import { KeptSheet } from "./KeptSheet";
import { idsInPlay, keep, keptDecks, listKept, placeOf, putInPlay } from "./kept";
import "./kept.css";

const t = text.kept;
const SHORTCUTS = 2;

/** The ids of the room's own decks, or null until they are known. Names and sizes can be alike. */
export function useIdsInPlay(seat: Connection, wanted: boolean) {
  const [ids, setIds] = useState<string[] | null>(null);
  const { room, tile_labels } = seat.view.value as View;
  const shelf = JSON.stringify([room.decks.map(({ tag }) => tag), tile_labels]);
  useEffect(() => {
    let latest = true;
    const answer = wanted ? idsInPlay(seat).catch(() => null) : Promise.resolve(null);
    answer.then((found) => latest && setIds(found));
    return () => {
      latest = false;
    };
  }, [shelf, seat.online.value, wanted]);
  return wanted ? ids : [];
}

type Props = { seat: Connection; playing: string[] | null };

/** Whether the deck in play is kept, and the last few others of its kind. */
export function KeptOfKind({ seat, playing, kind, deck }: Props & { kind: Kind; deck?: InPlay }) {
  const { run, status } = useJob(text.decks.working);
  if (!playing) return null;
  const ofKind = keptDecks.value.filter((kept) => kept.kind === kind && !kept.deleted);
  const current = deck && ofKind.find(({ id }) => playing.includes(id));
  const others = ofKind.filter(({ id }) => id !== current?.id).slice(0, SHORTCUTS);
  return (
    <>
      {current ? (
        <p class="row muted" role="status">
          <Icon icon={BookmarkCheck} />
          <span class="grow">{t.isKept(current.name)}</span>
        </p>
      ) : (
        deck && (
          <Button
            size="small"
            icon={BookmarkPlus}
            onClick={() => run(() => keep(seat, kind, deck.name || text.decks.kinds[kind]))}
          >
            {t.keep}
          </Button>
        )
      )}
      {others.map((kept) => (
        <Button
          key={placeOf(kept)}
          size="small"
          class="kept-shortcut"
          onClick={() => run(() => putInPlay(seat, kept).then(() => celebrate(kind)))}
        >
          {t.use(kept.name)} <span class="muted">· {text.decks.counted(kind, kept.cards)}</span>
        </Button>
      ))}
      {status}
    </>
  );
}

/** Fetches the list, and opens the whole of it. With no kept decks it shows nothing. */
export function KeptButton(props: Props & { kinds: Kind[] }) {
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState("");
  const list = () =>
    listKept().then(
      () => setProblem(""),
      (error) => setProblem(t.notListed(error.message)),
    );
  const load = () => list().then(carryOver);
  useEffect(() => void load(), []);
  function show() {
    setOpen(true);
    list();
  }
  return (
    <>
      {problem && <p class="deck-problem">{problem}</p>}
      {leftBehind.value.map(({ deck, why }, index) => (
        <div key={index} class="row">
          <p class="deck-problem grow">{t.notMoved(deck.label, why)}</p>
          <Button
            icon={Download}
            label={text.decks.download}
            onClick={() => saveFile(new Blob([deck.csv]), `${deck.kind}.csv`)}
          />
        </div>
      ))}
      {(problem || leftBehind.value.length > 0) && (
        <Button size="small" onClick={load}>
          {t.again}
        </Button>
      )}
      {keptDecks.value.length > 0 && (
        <Button size="small" icon={Archive} onClick={show}>
          {t.title}
        </Button>
      )}
      {open && <KeptSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
