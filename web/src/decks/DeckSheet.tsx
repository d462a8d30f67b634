import { Download, FileUp, Shuffle, Undo2 } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { language, said, text } from "../text";
import { Button, classes, play, Sheet, Switch, saveFile, toast } from "../ui";
import { fetchDeck, type Kind, type Preview, putBack, send, type Upload } from "./api";
import { DeckLanguage } from "./DeckLanguage";
import { DeckPreview } from "./DeckPreview";
import { draftOf } from "./draft";
import { type Run, useJob } from "./job";
import { keep } from "./kept";

export type InPlay = {
  name: string;
  cards: number;
  mixed: boolean;
  known_to_bots?: number;
  lang?: string;
};
type Props = { seat: Connection; kind: Kind; deck?: InPlay; onClose: () => void };

export function celebrate(kind: Kind) {
  play("chips");
  toast(text.decks.nowPlaying(kind), "good");
}

/** Takes a file dropped anywhere, which the browser would otherwise open in place of the game. */
function useDrop(onFile: (file: File) => void) {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (file && event.type === "drop") latest.current(file);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, listen);
    return () => {
      for (const type of types) removeEventListener(type, listen);
    };
  }, []);
  return hovering;
}

/** Everyone sees a deck's name in the room. Only its keeper sees this one, which may show cards. */
function nameToKeep({ filename }: Upload, { sample, column = "", columns = [] }: Preview) {
  const first = sample.slice(0, 3).map((card) => card.text);
  if (!filename) return text.decks.pastedLabel(first.join(", ").slice(0, 40));
  const numbered = columns.filter(({ value }) => /^\d+$/.test(value));
  const chosen = numbered.find(({ value }) => value === column.split(":")[0]);
  return chosen && numbered.length > 1
    ? `${filename}: ${said(chosen.says, chosen.label)}`
    : filename;
}

export function DeckSheet(props: Props) {
  const { seat, kind, deck, onClose } = props;
  const t = text.decks;
  const { run, status } = useJob(t.working);
  const draft = draftOf(seat, kind);
  const [mixed, setMixed] = useState(false);
  const [keeping, setKeeping] = useState(true);
  const picker = useRef<HTMLInputElement>(null);

  const read = (upload: Upload) => run(() => draft.read(upload));
  const readFile = (file: File) => read({ data: file, filename: file.name });
  const hovering = useDrop(readFile);

  async function putInPlay(upload: Upload, preview: Preview) {
    await send(seat, kind, "PUT", { ...upload, name: upload.filename ?? t.pasted, mixed });
    if (keeping) {
      await keep(seat, kind, nameToKeep(upload, preview)).catch((error) =>
        toast(text.kept.notKept(error.message), "bad"),
      );
    }
    draft.clear();
    celebrate(kind);
    onClose();
  }

  const reading = draft.reading.value;
  const preview = reading?.preview;
  const pasted = draft.pasted.value;
  return (
    <Sheet title={t.sheet(kind)} onClose={onClose}>
      {reading ? (
        <>
          <DeckPreview draft={draft} reading={reading} />
          {preview && kind !== "tiles" && (
            <>
              <DeckLanguage
                value={draft.upload?.lang ?? language}
                onChange={(lang) => run(() => draft.change({ lang }))}
              />
              <Switch label={t.mix} checked={mixed} onChange={setMixed} />
            </>
          )}
          {preview && <Switch label={text.kept.keepNext} checked={keeping} onChange={setKeeping} />}
          <div class="deck-dock stack">
            {status}
            <div class="row">
              <Button onClick={() => run(async () => draft.back())}>{t.startAgain}</Button>
              {preview && (
                <Button
                  kind="primary"
                  class="grow"
                  disabled={!!draft.wanted.value}
                  onClick={() => run(() => putInPlay(reading.upload, preview))}
                >
                  {t.use}
                </Button>
              )}
            </div>
          </div>
        </>
      ) : (
        <>
          {status}
          <Current {...props} run={run} />
          <p>{t.hints[kind]}</p>
          {kind === "tiles" && !deck && (
            <Button icon={Download} onClick={() => run(() => download(seat, kind))}>
              {t.tileSheet}
            </Button>
          )}
          <div class={classes("deck-drop stack center", hovering && "deck-drop-over")}>
            <Button kind="accent" icon={FileUp} onClick={() => picker.current?.click()}>
              {t.chooseFile}
            </Button>
            <p class="muted">{t.orDrop}</p>
            <input
              type="file"
              hidden
              ref={picker}
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) readFile(input.files[0]);
                input.value = "";
              }}
            />
          </div>
          <label for="deck-paste">{t.paste}</label>
          <textarea
            id="deck-paste"
            class="field deck-paste"
            dir="auto"
            rows={4}
            placeholder={t.examples[kind]}
            value={pasted}
            onInput={(event) => {
              draft.pasted.value = event.currentTarget.value;
            }}
          />
          <Button
            kind="primary"
            disabled={!pasted.trim()}
            // The byte-order mark saves the server from guessing at the encoding.
            onClick={() => read({ data: new Blob(["\ufeff", pasted]) })}
          >
            {t.read}
          </Button>
        </>
      )}
    </Sheet>
  );
}

const download = async (seat: Connection, kind: Kind) =>
  saveFile(await fetchDeck(seat, kind), `${kind}.csv`);

/** What the host can do with the deck that is in play. */
function Current({ seat, kind, deck, onClose, run }: Props & { run: Run }) {
  const t = text.decks;
  if (!deck) return null;
  const remix = async () => {
    const data = await fetchDeck(seat, kind);
    await send(seat, kind, "PUT", { data, name: deck.name, mixed: !deck.mixed, lang: deck.lang });
    celebrate(kind);
  };
  const goBack = async () => {
    await putBack(seat, kind);
    toast(t.isBack(kind));
    onClose();
  };
  return (
    <div class="wrap">
      <Button size="small" icon={Download} onClick={() => run(() => download(seat, kind))}>
        {t.download}
      </Button>
      {kind !== "tiles" && (
        <Button size="small" icon={Shuffle} onClick={() => run(remix)}>
          {deck.mixed ? t.unmix : t.mix}
        </Button>
      )}
      <Button size="small" icon={Undo2} onClick={() => run(goBack)}>
        {t.putBack(kind)}
      </Button>
    </div>
  );
}
