/** M8: the hat, in the lobby. */
import { HatGlasses, Plus, X } from "lucide";
import { useState } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection, View } from "../net/connection";
import { type HatSummary, LONGEST_SLIP, MOST_SLIPS_EACH } from "../protocol";
import { text } from "../text";
import { Button, Choice, Icon, TextEntry } from "../ui";
import { type Device, isHost, viewOf } from "./device";
import { changeRoom } from "./room";
import { openSheet } from "./sheets";
import "./hat.css";

const t = text.lobby;
const USES = Object.keys(t.hatUses) as HatSummary["use"][];
const COVERED = "••••••";

export function HatCount({ view }: { view: View }) {
  const { use, kind, slips } = view.room.hat;
  return (
    <span key={slips} class="hat-count pop">
      {use === "off" ? t.hatOff : t.inHat(kind, slips)}
    </span>
  );
}

/** On a shared device even one's own are covered, since anybody could pick the name. */
function Slips({ seat, covered }: { seat: Connection; covered: boolean }) {
  const { slips, room } = viewOf(seat);
  const [typed, setTyped] = useState("");
  async function put(words: string) {
    setTyped("");
    const { error } = await act(seat, { type: "put_in_hat", text: words });
    if (error) setTyped((since) => since || words);
  }
  return (
    <>
      <TextEntry
        label={t.slip(room.hat.kind)}
        sendLabel={t.putIn}
        icon={Plus}
        maxLength={LONGEST_SLIP}
        value={typed}
        onInput={setTyped}
        onSend={put}
      />
      <p class="muted" role="status">
        {t.yourSlips(slips.length, MOST_SLIPS_EACH)}
      </p>
      <ul class="wrap">
        {slips.map((slip, index) => (
          <li key={slip} class="slip row piece tone-lilac pop">
            <bdi class="ellipsis">{covered ? COVERED : slip}</bdi>
            <Button
              kind="ghost"
              size="small"
              icon={X}
              label={t.takeOut(covered ? `${index + 1}` : slip)}
              onClick={() => act(seat, { type: "take_from_hat", text: slip })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function HatSheet({ device }: { device: Device }) {
  const { lead } = device;
  const { hat } = viewOf(lead).room;
  const players = device.seats.filter((seat) => may(viewOf(seat), "put_in_hat"));
  const [picked, setPicked] = useState<string | null>(null);
  const seat = players.find((one) => viewOf(one).you === picked) ?? players[0];
  const names = players.map((one) => viewOf(one).you);
  return (
    <>
      <p>{t.hatHint(hat.kind)}</p>
      {seat && names.length > 1 && (
        <Choice
          label={t.whoseSlips}
          value={viewOf(seat).you}
          options={names.map((value) => ({ value, label: <bdi>{value}</bdi> }))}
          onChange={setPicked}
        />
      )}
      {seat && <Slips key={viewOf(seat).you} seat={seat} covered={device.seats.length > 1} />}
      {isHost(viewOf(lead)) ? (
        <Choice
          label={t.hatUse}
          value={hat.use}
          options={USES.map((value) => ({ value, label: t.hatUses[value] }))}
          onChange={(use) =>
            changeRoom(lead, { type: "set_house_rules", hat: use }, { hat: { ...hat, use } })
          }
        />
      ) : null}
      <p class="muted">{t.hatUseHints[hat.use]}</p>
    </>
  );
}

export function Hat({ device }: { device: Device }) {
  const view = viewOf(device.lead);
  if (!isHost(view) && !device.seats.some((seat) => may(viewOf(seat), "put_in_hat"))) return null;
  return (
    <button
      type="button"
      class="hat row piece tone-lilac"
      onClick={() => openSheet(t.hat, <HatSheet device={device} />)}
    >
      <Icon icon={HatGlasses} />
      <span class="grow">
        <b>{t.hatInvites(view.room.hat.kind)}</b> <HatCount view={view} />
      </span>
    </button>
  );
}
