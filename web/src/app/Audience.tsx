import { Users } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection, View } from "../net/connection";
import { MAX_TEXT } from "../protocol";
import { text } from "../text";
import { Button, classes, Icon, play, TextEntry, useSceneState } from "../ui";
import { viewOf } from "./device";
import { selfOf, setWatching } from "./room";
import { confirm } from "./sheets";
import "./audience.css";

const t = text.app;
const NAMES_SHOWN = 10;

/** M6: the audience's own board. */
export function BestFans({ view, most }: { view: View; most: number }) {
  const leaders = view.audience.leaders.slice(0, most);
  return leaders.length ? (
    <div class="best-fans row">
      <Icon icon={Users} />
      <ol aria-label={t.bestFans}>
        {leaders.map(({ name, score }) => (
          <li key={name}>
            <bdi class="ellipsis">{name}</bdi> <b>{score}</b>
          </li>
        ))}
      </ol>
    </div>
  ) : null;
}

type Miss = { guess: string; verdict: keyof typeof t.fanVerdicts };

function status(view: View, miss: Miss | null) {
  const { won, sealed } = view.fan ?? {};
  if (won) return t.fanWon(won);
  if (won === 0) return t.fanMissed;
  if (!may(view, "guess")) return sealed ? t.fanSealed : t.fanWaits;
  return miss ? t.fanVerdicts[miss.verdict](miss.guess) : t.fanGuesses;
}

export function FanBox({ seat }: { seat: Connection }) {
  const view = viewOf(seat);
  const [miss, setMiss] = useSceneState<Miss | null>(null);
  const { score = 0, won } = view.fan ?? {};
  useEffect(() => {
    if (won) play("right");
  }, [won]);
  async function guess(guess: string) {
    const { verdict } = await act(seat, { type: "guess", text: guess });
    const missed = verdict === "wrong" || verdict === "close" || verdict === "ambiguous";
    setMiss(missed ? { guess, verdict } : null);
  }
  const says = status(view, miss);
  return (
    <>
      <div class="fan-status row" role="status">
        <p key={says} class={classes("grow", !!won && "fan-won pop")}>
          {says}
        </p>
        <b class="piece tone-lilac">{t.fanScore(score)}</b>
      </div>
      <TextEntry
        label={t.fanGuess}
        maxLength={MAX_TEXT}
        disabled={!may(view, "guess")}
        onSend={guess}
      />
      <div class="fan-status row">
        <div class="grow">
          {view.audience.leaders.length ? <BestFans view={view} most={2} /> : t.watching}
        </div>
        {selfOf(seat)?.watching && (
          <Button size="small" onClick={() => setWatching(seat, false)}>
            {t.playNext}
          </Button>
        )}
      </div>
    </>
  );
}

/** For the host, to find one person among thousands and remove them (T10). */
export function Crowd({ seat, names }: { seat: Connection; names: string[] }) {
  const [wanted, setWanted] = useState("");
  const found = names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase()));
  const remove = (name: string) => () =>
    confirm(t.remove, t.removeAsk(name, false), () => act(seat, { type: "remove", name }));
  return (
    <>
      <h3>{t.moreWatching(names.length)}</h3>
      <input
        class="field"
        type="search"
        aria-label={t.findFan}
        placeholder={t.findFan}
        onInput={(event) => setWanted(event.currentTarget.value.trim())}
      />
      {found.slice(-NAMES_SHOWN).map((name) => (
        <div key={name} class="row">
          <bdi class="grow ellipsis">{name}</bdi>
          <Button size="small" kind="danger" onClick={remove(name)}>
            {t.remove}
          </Button>
        </div>
      ))}
    </>
  );
}
