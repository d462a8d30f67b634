import { Printer } from "lucide";
import { useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { request } from "../net/http";
import { language, text } from "../text";
import { Button, Choice, Sheet, Switch, saveFile, toast } from "../ui";
import { useJob } from "./job";

type Props = { game: string; seat?: Connection };

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|PR|CR|GT|NI|PA|SV|BZ)\b/i;

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function PrintButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Printer} onClick={() => setOpen(true)}>
        {text.decks.print}
      </Button>
      {open && <PrintSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PrintSheet({ game: first, seat, onClose }: Props & { onClose: () => void }) {
  const t = text.decks;
  const [game, setGame] = useState(first);
  const [paper, setPaper] = useState(LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  const [withOwn, setWithOwn] = useState(true);
  const { run, status } = useJob(t.printing);
  const view = seat?.view.value;
  const hasOwn = !!view?.you && view.you === view.room.owner && !view.room.as_boxed;
  async function print() {
    const room = hasOwn && withOwn ? seat : undefined;
    const path = `api/${room ? `rooms/${room.code}/` : ""}print/${game}?paper=${paper}&language=${language}`;
    saveFile(await (await request(path, { token: room?.token })).blob(), `${game}.pdf`);
    toast(t.printed, "good");
  }
  return (
    <Sheet title={t.print} onClose={onClose}>
      <p>{t.printHint}</p>
      <Choice label={t.game} value={game} options={optionsOf(text.app.titles)} onChange={setGame} />
      <Choice label={t.paper} value={paper} options={optionsOf(t.papers)} onChange={setPaper} />
      {hasOwn && <Switch label={t.withOwnDecks} checked={withOwn} onChange={setWithOwn} />}
      {status}
      <Button kind="primary" icon={Printer} onClick={() => run(print)}>
        {t.makePdf}
      </Button>
    </Sheet>
  );
}
