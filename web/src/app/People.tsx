import { Bot, Crown, KeyRound, LogOut, Minus, Plus, Smartphone, UserPlus, UserX } from "lucide";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import { requestJson } from "../net/http";
import type { Action } from "../protocol";
import { AVATARS } from "../protocol";
import { text } from "../text";
import { Avatar, Button, classes, PlayerChip, Switch } from "../ui";
import { complain } from "./attempt";
import { type Device, isOwner, viewOf } from "./device";
import { Ask } from "./entries";
import { CopyLink, Qr, useAddress } from "./Invite";
import { Roster } from "./Roster";
import { changeSelf, looksOf, playerNamed, selfOf, setWatching } from "./room";
import { closeSheet, closing, confirm, openSheet } from "./sheets";

const t = text.app;
const FACES = Array.from({ length: AVATARS }, (_, seed) => seed);

export function AddSeat({ device }: { device: Device }) {
  const add = (name: string) => device.sit({ name }, device.lead.token).then(closeSheet);
  const body = (
    <>
      <p>{t.addSeatHint}</p>
      <Ask label={t.theirName} sendLabel={t.add} onSend={add} />
    </>
  );
  return (
    <Button size="small" icon={UserPlus} onClick={() => openSheet(t.addSeat, body)}>
      {t.addSeat}
    </Button>
  );
}

function Pass({ code, pass }: { code: string; pass: string }) {
  const link = `${useAddress()}#${code}/${pass}`;
  return (
    <div class="invite">
      <Qr link={link} />
      <div class="stack">
        <p>{t.moveHint}</p>
        <CopyLink link={link} />
      </div>
    </div>
  );
}

export function MoveSeat({ seat: { code, token } }: { seat: Connection }) {
  const move = () =>
    requestJson<{ link: string }>(`api/rooms/${code}/link`, { method: "POST", token }).then(
      ({ link }) => openSheet(t.moveSeat, <Pass code={code} pass={link} />),
      complain,
    );
  return (
    <Button icon={Smartphone} onClick={move}>
      {t.moveSeat}
    </Button>
  );
}

export function Leave({ device, seats }: { device: Device; seats: Connection[] }) {
  const names = seats.map((seat) => viewOf(seat).you as string);
  const owns = seats.some((seat) => isOwner(viewOf(seat)));
  const question = `${t.leaveAsk(names)} ${owns ? t.ownerLeaves : ""}`;
  async function leave() {
    for (const seat of seats) await device.leave(seat);
  }
  return (
    <Button
      kind="danger"
      icon={LogOut}
      onClick={() => confirm(t.leave, question, () => leave().catch(complain))}
    >
      {t.leave}
    </Button>
  );
}

function OwnSeat({ device, seat }: { device: Device; seat: Connection }) {
  const self = selfOf(seat);
  return (
    <>
      <fieldset class="choice">
        <legend>{t.pickAvatar}</legend>
        <div class="avatars">
          {FACES.map((avatar) => (
            <button
              key={avatar}
              type="button"
              class={classes(avatar === self?.avatar && "piece tone-marigold")}
              aria-label={t.avatar(avatar + 1)}
              aria-pressed={avatar === self?.avatar}
              onClick={() => changeSelf(seat, { type: "pick_avatar", avatar }, { avatar })}
            >
              <Avatar seed={avatar} size={2.2} />
            </button>
          ))}
        </div>
      </fieldset>
      <Switch
        label={t.watchOnly}
        checked={!!self?.watching}
        onChange={(to) => setWatching(seat, to)}
      />
      <div class="halves">
        <MoveSeat seat={seat} />
        <Leave device={device} seats={[seat]} />
      </div>
    </>
  );
}

function Adjust({ seat, name, score }: { seat: Connection; name: string; score: number }) {
  const by = (amount: number) => () =>
    act(seat, { type: "adjust", name, amount }, (view) => ({
      ...view,
      scores: { ...view.scores, [name]: (view.scores[name] ?? 0) + amount },
    }));
  return (
    <div class="row">
      <b class="grow">{t.adjust}</b>
      <Button icon={Minus} label={t.minusOne} data-taps="counted" onClick={by(-1)} />
      <b role="status">{score}</b>
      <Button icon={Plus} label={t.plusOne} data-taps="counted" onClick={by(1)} />
    </div>
  );
}

function PlayerCard({ device, name }: { device: Device; name: string }) {
  const { lead } = device;
  const view = viewOf(lead);
  const player = playerNamed(view, name);
  if (!player) return null;
  const own = device.seatOf(name);
  const score = new Map(Object.entries(view.scores)).get(name);
  const send = (action: Action) => () => act(lead, action);
  const theirs = name !== view.room.owner && name !== view.you;
  const remove = send({ type: "remove", name });
  return (
    <>
      {!own && (
        <p class="center roster-portraits">
          <PlayerChip {...looksOf(view, player)} />
        </p>
      )}
      {player.released && <p>{t.released}</p>}
      {may(view, "adjust") && !player.audience && score !== undefined && (
        <Adjust seat={lead} name={name} score={score} />
      )}
      {own && <OwnSeat device={device} seat={own} />}
      {may(view, "stand_in") && view.waiting.replaceable.includes(name) && (
        <Button icon={Bot} onClick={closing(send({ type: "stand_in", name }))}>
          {t.standIn}
        </Button>
      )}
      {may(view, "release") && theirs && !player.bot && (
        <div class="halves">
          <Button
            icon={Crown}
            onClick={() =>
              confirm(t.handOver, t.handOverAsk(name), send({ type: "hand_over", name }))
            }
          >
            {t.handOver}
          </Button>
          {player.released ? (
            <Button icon={KeyRound} onClick={send({ type: "release", name, released: false })}>
              {t.cancelRelease}
            </Button>
          ) : (
            <Button
              icon={KeyRound}
              onClick={() =>
                confirm(t.release, t.releaseAsk(name), send({ type: "release", name }))
              }
            >
              {t.release}
            </Button>
          )}
        </div>
      )}
      {may(view, "remove") && theirs && !own && (
        <Button
          kind="danger"
          icon={UserX}
          onClick={() => confirm(t.remove, t.removeAsk(name, !!player.bot), remove)}
        >
          {t.remove}
        </Button>
      )}
    </>
  );
}

export const openPlayer = (device: Device, name: string) =>
  openSheet(name, <PlayerCard device={device} name={name} />);

export const People = ({ device }: { device: Device }) => (
  <>
    <Roster
      view={viewOf(device.lead)}
      mine={device.names}
      onPick={(name) => openPlayer(device, name)}
    />
    <AddSeat device={device} />
  </>
);
