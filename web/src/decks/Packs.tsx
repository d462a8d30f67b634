import { languages } from "catalogue";
import { Boxes, Check } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Fold } from "../Fold";
import type { Connection, View } from "../net/connection";
import { request, requestJson } from "../net/http";
import { labelFor, language, text } from "../text";
import { Button, Icon, Sheet, Switch } from "../ui";
import type { Kind } from "./api";
import { useJob } from "./job";

type Pack = {
  name: string;
  local: boolean;
  youngest: number;
  oldest: number | null;
  cards: Partial<Record<Kind, number>>;
  categories: Partial<Record<Kind, string[]>>;
};
type Props = { seat: Connection; view: View; kind: Kind };

const t = text.decks;
const CATEGORIES: Record<string, string> = {
  ...text.labels.categories,
  ...text.labels.wordCategories,
};

const toggled = (names: string[], name: string) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

/** A language's own pack is named by its tag. */
const titleOf = (pack: string) =>
  labelFor(text.labels.packs, pack) ??
  t.localPack(languages.find(({ tag }) => tag === pack)?.name ?? pack);

const ages = (youngest: number, oldest: number | null) =>
  oldest ? t.agesBetween(youngest, oldest) : t.agesFrom(youngest);

const inPlay = (view: View, kind: Kind) => view.room.packs[kind] ?? [];

function PacksSheet({ seat, view, kind, onClose }: Props & { onClose: () => void }) {
  const [offered, setOffered] = useState<Pack[]>([]);
  const [picked, setPicked] = useState(inPlay(view, kind));
  const [without, setWithout] = useState(view.room.categories_off);
  const { run, status } = useJob(t.working);
  useEffect(() => {
    void run(async () => {
      const { packs } = await requestJson<{ packs: Pack[] }>("api/packs");
      const isOurs = (pack: Pack) => Number(pack.name === language);
      setOffered(packs.filter((pack) => pack.cards[kind]).sort((a, b) => isOurs(b) - isOurs(a)));
    });
  }, []);
  const chosen = offered.filter((pack) => picked.includes(pack.name));
  const categories = Object.keys(CATEGORIES).filter((name) =>
    chosen.some((pack) => pack.categories[kind]?.includes(name)),
  );
  async function use() {
    const json = { packs: picked, without };
    await request(`api/rooms/${seat.code}/packs`, { method: "PUT", token: seat.token, json });
    onClose();
  }
  return (
    <Sheet title={t.packs} onClose={onClose}>
      <p class="muted">{t.packsHint}</p>
      <div>
        {offered.map(({ name, local, youngest, oldest, cards }) => (
          <Switch
            key={name}
            label={titleOf(name)}
            note={`${local ? t.notForBots : ages(youngest, oldest)} · ${t.counted(kind, cards[kind] ?? 0)}`}
            checked={picked.includes(name)}
            onChange={() => setPicked(toggled(picked, name))}
          />
        ))}
      </div>
      <Fold title={t.categories} inUse={without.length > 0}>
        <div>
          {categories.map((name) => (
            <Switch
              key={name}
              label={CATEGORIES[name] ?? name}
              checked={!without.includes(name)}
              onChange={() => setWithout(toggled(without, name))}
            />
          ))}
        </div>
      </Fold>
      {status}
      <Button
        kind="primary"
        class="packs-use"
        icon={Check}
        disabled={!chosen.length}
        onClick={() => run(use)}
      >
        {t.usePacks}
      </Button>
    </Sheet>
  );
}

/** `kind` is the deck whose cards are guessed. */
export function PacksSlot(props: Props) {
  const { view, kind } = props;
  const [open, setOpen] = useState(false);
  const names = inPlay(view, kind);
  const hosting = view.you === view.room.host;
  return (
    <div class="deck-slot row">
      <span class="deck-pile tone-marigold">
        <Icon icon={Boxes} />
      </span>
      <div class="grow">
        <h3>{t.packs}</h3>
        <p class="muted">{t.packsInPlay(names.map(titleOf))}</p>
      </div>
      {hosting && (
        <Button size="small" label={t.choosePacks} onClick={() => setOpen(true)}>
          {t.choose}
        </Button>
      )}
      {open && hosting && <PacksSheet {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
