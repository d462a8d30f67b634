import { EyeOff, Shuffle } from "lucide";
import { useEffect } from "preact/hooks";
import type { PhoneProps } from "../game";
import { act, may } from "../net/act";
import { Button, classes, Icon, Screen, SecretCard } from "../ui";
import { Controls, useKeptFocus } from "./Controls";
import { CallFoul, FoulNews } from "./Fouls";
import { Conferring } from "./Guessing";
import { Overrule } from "./Hearing";
import { Awaited, Briefing, CardBack, mystery } from "./Mystery";
import { Piles, Pot } from "./Piles";
import { Countdown, Face, progress, Question, SpecialCard } from "./pieces";
import { CardFace, Reveal } from "./Reveal";
import { Story } from "./Story";
import { type Sharing, useSharing } from "./sharing";
import { type AtSeat, categoryLabel, nameOf, spent, tableOf, who, words } from "./table";

function Cover({ names, lift }: NonNullable<Sharing["cover"]>) {
  return (
    <div class="iyw-cover card card-back" tabIndex={-1} ref={useKeptFocus()}>
      <div class="panel stack" role="alert">
        <p class="iyw-name bob">
          <Icon icon={EyeOff} />
        </p>
        <h2>{words.handTo(who(...names))}</h2>
        <p>{words.lookAway}</p>
      </div>
      <Button kind="accent" size="large" onClick={lift}>
        {words.uncover}
      </Button>
    </div>
  );
}

function OwnCard({ seat, shared }: AtSeat & { shared: boolean }) {
  const view = tableOf(seat);
  const card = view.hand?.identity;
  return (
    <div class={classes("iyw-own", view.clues.length > 0 && "iyw-known")}>
      {card && view.stage.phase !== "naming" && (
        <SecretCard key={card.name} holdOnly={shared}>
          <CardFace intro={words.youAre} card={card} />
        </SecretCard>
      )}
      {may(view, "trade") && (
        <Button
          size="small"
          icon={Shuffle}
          onClick={() => act(seat, { type: "trade" }, spent("trade"))}
        >
          {words.trade}
        </Button>
      )}
    </div>
  );
}

function Spotlight({ seat, shared, holder }: Sharing) {
  const view = tableOf(seat);
  const { stage } = view;
  if (stage.revealed) return <Reveal view={view} />;
  const holding = holder !== undefined && !may(view, "guess");
  const yours = !shared && holding && stage.style !== "reverse";
  return (
    <div class="stack">
      <div key={stage.turn} class="row pop">
        <Face view={view} name={stage.lead} size={2.75} />
        <div class="grow">
          <h2 class="iyw-mystery">{yours ? words.youAreIt : mystery(view)}</h2>
          {(holding || view.clues.length > 0) && (
            <b class="iyw-category" dir="auto">
              {categoryLabel(stage.category)}
            </b>
          )}
        </div>
      </div>
      {view.clues.length === 0 && <SpecialCard view={view} />}
      {holding ? <OwnCard seat={holder} shared={shared} /> : <CardBack view={view} />}
    </div>
  );
}

function Talk({ seat, able, holder, alone, typists, take }: Sharing) {
  const view = tableOf(seat);
  const [overruler] = able("overrule");
  const guessing = may(view, "guess");
  return (
    <div class="stack">
      <Briefing view={view} holding={holder !== undefined} />
      {view.stage.phase !== "naming" && <Awaited view={view} />}
      {!may(view, "answer") && <Question view={view} />}
      {overruler && !guessing && <Overrule seat={overruler} />}
      <Story view={view} />
      {alone && may(view, "confer") && <Conferring seat={seat} />}
      {typists.length > 0 && (
        <section class="stack center" aria-label={words.takeDevice}>
          <small class="muted">{words.takeDevice}</small>
          <div class="wrap center">
            {typists.map((typist) => (
              <Button key={nameOf(typist)} size="small" onClick={() => take(typist)}>
                <bdi>{nameOf(typist)}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      <CallFoul callers={able("call_foul")} />
    </div>
  );
}

export function Phone({ seats, menu, notices }: PhoneProps) {
  const sharing = useSharing(seats);
  const { seat, shared, cover } = sharing;
  const view = tableOf(seat);
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [view.stage.turn, !view.stage.revealed]);
  const { now, further } = progress(view);
  const header = (
    <>
      <Pot view={view} />
      <div class="grow center iyw-progress">
        <h1>{now}</h1>
        <small class="muted">{further}</small>
      </div>
      <Countdown seat={seat} />
      {menu}
    </>
  );
  return (
    <Screen class="iyw iyw-phone" header={header} dock={!cover && <Controls {...sharing} />}>
      {notices}
      <Piles view={shared ? { ...view, you: null } : view} />
      {cover ? (
        <Cover key={cover.names.join()} {...cover} />
      ) : (
        <>
          <FoulNews view={view} />
          <div class="stack iyw-table">
            <Spotlight {...sharing} />
            <Talk {...sharing} />
          </div>
        </>
      )}
    </Screen>
  );
}
