import { Bot, Crown, DoorOpen, Eye, Hourglass, type IconNode, Pause, WifiOff } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import type { Action } from "../protocol";
import { text } from "../text";
import { announce, Button, Icon, news, type Tone } from "../ui";
import { isHost, isOwner, viewOf } from "./device";
import { changeSelf, selfOf, setPaused } from "./room";

const t = text.app;
const NEWS_MS = 5000;

type NoticeProps = { icon: IconNode; tone?: Tone; says: string; children?: ComponentChildren };

function Notice({ icon, tone = "lilac", says, children }: NoticeProps) {
  useEffect(() => announce(says), [says]);
  return (
    <div class={`notice piece pop tone-${tone}`}>
      <p class="row">
        <Icon icon={icon} />
        <span class="grow">{says}</span>
      </p>
      {children}
    </div>
  );
}

function Offer({ seat, action, label }: { seat?: Connection; action: Action; label: string }) {
  return seat ? (
    <Button size="small" disabled={seat.isSending(action.type)} onClick={() => act(seat, action)}>
      {label}
    </Button>
  ) : null;
}

type Props = { line: Connection; seats: Connection[] };

function Holdup({ line, seats }: Props) {
  const { on, stuck, replaceable } = viewOf(line).waiting;
  const late = on.filter((name) => replaceable.includes(name));
  const [name] = late;
  if (name === undefined) return null;
  if (seats.length === 1 && late.some((one) => one === viewOf(line).you)) {
    return <Notice icon={Hourglass} tone="coral" says={t.waitingOnYou} />;
  }
  const whoMay = (type: Action["type"]) => seats.find((seat) => may(viewOf(seat), type));
  return (
    <Notice icon={Hourglass} says={t.waitingOn(late)}>
      {/* The host may always skip, but is not invited to while somebody can still play on (T2). */}
      {stuck && <Offer seat={whoMay("skip")} action={{ type: "skip" }} label={t.skip} />}
      <Offer
        seat={whoMay("stand_in")}
        action={{ type: "stand_in", name }}
        label={late.length > 1 ? t.standInFor(name) : t.standIn}
      />
    </Notice>
  );
}

function StandIn({ seat }: { seat: Connection }) {
  const self = selfOf(seat);
  return self?.stand_in ? (
    <Notice icon={Bot} says={t.botPlays(self.name)}>
      <Button
        size="small"
        onClick={() => changeSelf(seat, { type: "reclaim" }, { stand_in: false })}
      >
        {t.takeBack}
      </Button>
    </Notice>
  ) : null;
}

/** One knock at a time, so that a crowd at the door leaves room for the game. */
function ForTheHost({ line }: { line: Connection }) {
  const view = viewOf(line);
  const [name, ...others] = view.knocking;
  return (
    <>
      {view.you && isHost(view) && !isOwner(view) && (
        <Notice icon={Crown} says={t.youHost(view.room.owner ?? "")} />
      )}
      {name !== undefined && (
        <Notice key={name} icon={DoorOpen} tone="marigold" says={t.knocking(name, others.length)}>
          <Offer seat={line} action={{ type: "admit", name }} label={t.letIn} />
          <Offer seat={line} action={{ type: "turn_away", name }} label={t.turnAway} />
        </Notice>
      )}
    </>
  );
}

/** Only while it is fresh, so that a device that opens the room later is not told again. */
function useSkipNews(line: Connection) {
  const { skipped } = viewOf(line);
  useEffect(() => {
    if (skipped && line.msLeft(skipped.at + NEWS_MS) > 0) news(t.skipped(skipped.names));
  }, [skipped]);
}

/** `line` is the host's seat if this device has it. A TV has no `seats`. */
export function Notices({ line, seats }: Props) {
  const view = viewOf(line);
  useSkipNews(line);
  if (![line, ...seats].every((seat) => seat.online.value)) {
    return <Notice icon={WifiOff} tone="coral" says={t.offline} />;
  }
  if (view.room.status !== "playing") return <ForTheHost line={line} />;
  return (
    <>
      <ForTheHost line={line} />
      {view.room.paused ? (
        <Notice icon={Pause} says={t.paused}>
          {view.you === view.room.host && view.you && (
            <Button size="small" onClick={() => setPaused(line, false)}>
              {t.resume}
            </Button>
          )}
        </Notice>
      ) : (
        <Holdup line={line} seats={seats} />
      )}
      {seats.map((seat) => (
        <StandIn key={seat.token} seat={seat} />
      ))}
      {view.fan && !selfOf(line)?.watching && seats.every((seat) => viewOf(seat).fan) && (
        <Notice icon={Eye} says={t.seatSoon} />
      )}
    </>
  );
}
