import { Languages, MessageCircleQuestion, Trash2, Type, Users } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Connection, View } from "../net/connection";
import { text } from "../text";
import { announce, Button, Icon } from "../ui";
import { type Kind, send } from "./api";
import { celebrate, DeckSheet, type InPlay } from "./DeckSheet";
import { useJob } from "./job";
import { forget, keptDecks, syncKept } from "./kept";
import { PrintButton } from "./PrintButton";
import "./decks.css";

const LOOKS = {
  words: [Type, "coral"],
  tiles: [Languages, "teal"],
  people: [Users, "lilac"],
  questions: [MessageCircleQuestion, "marigold"],
} as const;

function inPlay(view: View, kind: Kind): InPlay | undefined {
  if (kind !== "tiles") return view.room.decks.find((deck) => deck.kind === kind);
  const cards = Object.keys(view.tile_labels).length;
  return cards ? { cards, name: "", mixed: false } : undefined;
}

/** Which decks the game will use. The host can change them. */
export function DeckShelf({ seat }: { seat: Connection }) {
  const view = seat.view.value;
  useEffect(() => {
    // A browser that refuses storage simply has no kept decks.
    syncKept().catch(() => {});
  }, []);
  if (!view) return null;
  const kinds: Kind[] = view.room.game === "kind-of" ? ["words", "tiles"] : ["people", "questions"];
  return (
    <section class="panel stack" aria-label={text.decks.title}>
      <h2>{text.decks.title}</h2>
      {kinds.map((kind) => (
        <Slot key={kind} seat={seat} view={view} kind={kind} />
      ))}
      <PrintButton game={view.room.game} seat={seat} />
    </section>
  );
}

function Slot({ seat, view, kind }: { seat: Connection; view: View; kind: Kind }) {
  const t = text.decks;
  const [open, setOpen] = useState(false);
  const { run, status } = useJob(t.working);
  const deck = inPlay(view, kind);
  const hosting = view.you !== null && view.you === view.room.host;
  const [icon, tone] = LOOKS[kind];
  const kept = keptDecks.value.filter((old) => hosting && old.kind === kind);
  return (
    <div class="stack">
      <div class="deck-slot row">
        <span key={deck?.cards} class={`deck-pile pop tone-${tone}`}>
          <Icon icon={icon} />
        </span>
        <div class="grow">
          <h3>{t.kinds[kind]}</h3>
          <bdi class="ellipsis">{deck?.name}</bdi>
          <p class="muted">{deck ? t.inPlay(kind, deck.cards, deck.mixed) : t.builtIn}</p>
        </div>
        {hosting && (
          <Button
            size="small"
            label={(deck ? t.change : t.bring)(kind)}
            onClick={() => setOpen(true)}
          >
            {deck ? t.changeShort : t.bringShort}
          </Button>
        )}
      </div>
      {deck?.known_to_bots !== undefined && view.players.some((player) => player.bot) && (
        <p class="muted">{t.botsKnow(kind, deck.known_to_bots, deck.cards)}</p>
      )}
      {kept.map((old) => (
        <div key={`${old.label}/${old.cards}`} class="deck-kept row">
          {old.name === deck?.name && old.cards === deck.cards && old.label === old.name ? (
            <p class="grow muted" role="status">
              {t.isKept}
            </p>
          ) : (
            <Button
              size="small"
              class="grow"
              onClick={() =>
                run(async () => {
                  await send(seat, kind, "PUT", { ...old, data: new Blob([old.csv]) });
                  celebrate(kind);
                })
              }
            >
              {t.useKept(old.label)} <span class="muted">· {t.counted(kind, old.cards)}</span>
            </Button>
          )}
          <Button
            kind="ghost"
            icon={Trash2}
            label={t.forget(old.label)}
            onClick={() => run(() => forget(old).then(() => announce(t.forgotten(old.label))))}
          />
        </div>
      ))}
      {status}
      {open && hosting && (
        <DeckSheet seat={seat} kind={kind} deck={deck} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
