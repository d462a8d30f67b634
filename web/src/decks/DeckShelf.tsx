import { Languages, MessageCircleQuestion, Type, Users } from "lucide";
import { useState } from "preact/hooks";
import type { Connection, View } from "../net/connection";
import { DECK_KINDS } from "../protocol";
import { text } from "../text";
import { Button, Icon } from "../ui";
import type { Kind } from "./api";
import { DeckSheet, type InPlay } from "./DeckSheet";
import { KeptButton, KeptOfKind, useIdsInPlay } from "./KeptDecks";
import { PacksSlot } from "./Packs";
import { PrintButton } from "./PrintButton";
import { botsKnow } from "./wording";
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

export function Pile({ kind }: { kind: Kind }) {
  const [icon, tone] = LOOKS[kind];
  return (
    <span class={`deck-pile pop tone-${tone}`}>
      <Icon icon={icon} />
    </span>
  );
}

const owns = (view: View) => view.you !== null && view.you === view.room.owner;

/** Which decks the game will use. The room's owner can change them. */
export function DeckShelf({ seat }: { seat: Connection }) {
  const view = seat.view.value;
  return view ? <Shelf seat={seat} view={view} /> : null;
}

function Shelf({ seat, view }: { seat: Connection; view: View }) {
  const kinds: Kind[] = [...DECK_KINDS[view.room.game as keyof typeof DECK_KINDS]];
  const playing = useIdsInPlay(seat, owns(view) && kinds.some((kind) => inPlay(view, kind)));
  return (
    <section class="panel stack" aria-label={text.decks.title}>
      <h2>{text.decks.title}</h2>
      {kinds[0] && <PacksSlot seat={seat} view={view} kind={kinds[0]} />}
      {kinds.map((kind) => (
        <Slot key={kind} seat={seat} view={view} kind={kind} playing={playing} />
      ))}
      {owns(view) && <KeptButton seat={seat} playing={playing} kinds={kinds} />}
      <PrintButton game={view.room.game} seat={seat} />
    </section>
  );
}

type SlotProps = { seat: Connection; view: View; kind: Kind; playing: string[] | null };

function Slot({ seat, view, kind, playing }: SlotProps) {
  const t = text.decks;
  const [open, setOpen] = useState(false);
  const deck = inPlay(view, kind);
  const owning = owns(view);
  return (
    <div class="stack">
      <div class="deck-slot row">
        <Pile key={deck?.cards} kind={kind} />
        <div class="grow">
          <h3>{t.kinds[kind]}</h3>
          <bdi class="ellipsis">{deck?.name}</bdi>
          <p class="muted">{deck ? t.inPlay(kind, deck.cards, deck.mixed) : t.builtIn}</p>
        </div>
        {owning && (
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
        <p class="muted">{botsKnow(kind, deck.known_to_bots, deck.cards)}</p>
      )}
      {owning && <KeptOfKind seat={seat} playing={playing} kind={kind} deck={deck} />}
      {open && owning && (
        <DeckSheet seat={seat} kind={kind} deck={deck} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
