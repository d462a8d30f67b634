import { computed, signal } from "@preact/signals";
import { Copy, EyeOff } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { request, requestJson } from "../net/http";
import { SHORTEST_CODE } from "../protocol";
import { text } from "../text";
import { Button, Choice, classes, Icon, Switch, toast } from "../ui";
import { viewOf } from "./device";
import { DoorSign } from "./HouseRules";
import { hideCode, route } from "./route";

const t = text.app;
const TONES = ["coral", "marigold", "teal", "lilac"];
const PATIENCE_MS = 45_000;

type Addresses = { urls: string[]; lan: boolean; tunnel?: boolean };
const addresses = signal<Addresses | null>(null);
const chosen = signal<string | null>(null);
const address = computed(
  () => chosen.value ?? addresses.value?.urls[0] ?? location.origin + location.pathname,
);
const plain = (url: string) => url.replace(/^https?:\/\/|\/$/g, "");

/** Where guests should go, which may not be the address that this device used. */
export function useAddress() {
  useEffect(() => {
    if (addresses.peek()) return;
    requestJson<Addresses>("api/addresses").then(
      (found) => {
        addresses.value = found;
      },
      () => undefined,
    );
  }, []);
  return address.value;
}

export const Address = () => <b class="address">{plain(useAddress())}</b>;

export function Code() {
  const { code, hidden } = route.value;
  return (
    <span
      class={classes("logo code", code.length > SHORTEST_CODE && "code-long")}
      role="img"
      aria-label={hidden ? t.codeHidden : t.spelt([...code])}
    >
      {Array.from(code, (letter, index) => (
        <span key={index} class={`tone-${TONES[index % TONES.length]}`}>
          {hidden ? "?" : letter}
        </span>
      ))}
    </span>
  );
}

export function Qr({ link }: { link: string }) {
  const [picture, setPicture] = useState<{ link: string; svg: string }>();
  useEffect(() => {
    let wanted = true;
    request("api/qr", { body: link })
      .then((response) => response.text())
      .then(
        (svg) => wanted && setPicture({ link, svg }),
        () => undefined,
      );
    return () => {
      wanted = false;
    };
  }, [link]);
  return (
    <div class="qr piece">
      {route.value.hidden ? (
        <Icon icon={EyeOff} />
      ) : (
        picture?.link === link && (
          <img alt={t.qr} src={`data:image/svg+xml,${encodeURIComponent(picture.svg)}`} />
        )
      )}
    </div>
  );
}

/** The clipboard API is missing on plain HTTP; the older command works everywhere. */
export function CopyLink(props: { link: string; label?: string; done?: string }) {
  const { link, label = t.copyLink, done = t.copied } = props;
  function copy(event: Event) {
    const box = document.body.appendChild(document.createElement("textarea"));
    box.className = "sr-only";
    box.readOnly = true;
    box.value = link;
    box.select();
    box.setSelectionRange(0, link.length);
    const copied = document.execCommand("copy");
    box.remove();
    (event.currentTarget as HTMLElement).focus();
    toast(copied ? done : t.notCopied, copied ? "good" : "bad");
  }
  return (
    <Button size="small" icon={Copy} onClick={copy}>
      {label}
    </Button>
  );
}

export function AddressChoice() {
  const urls = addresses.value?.urls ?? [];
  return urls.length > 1 ? (
    <Choice
      label={t.address}
      value={address.value}
      options={urls.map((value) => ({ value, label: plain(value) }))}
      onChange={(url) => {
        chosen.value = url;
      }}
    />
  ) : null;
}

export const HideCodeSwitch = () => (
  <Switch label={t.hideCode} checked={route.value.hidden} onChange={hideCode} />
);

type Invitation = { token?: string; invitation: string; opener: boolean };
const invitation = signal<Invitation | null>(null);

/** The room's invitation, and whether this device is the TV that opened it. */
export function useInvitation({ code, token, online }: Connection) {
  const known = invitation.value?.token === token ? invitation.value : null;
  useEffect(() => {
    if (known || !online.value) return;
    requestJson<Invitation>(`api/rooms/${code}/invitation`, { token }).then(
      (answer) => {
        invitation.value = { ...answer, token };
      },
      () => undefined,
    );
  }, [token, online.value]);
  return known;
}

/** Unlike the code alone, it still opens the room after it has been empty for an hour. */
export function useInviteLink(line: Connection, address?: string) {
  const usual = useAddress();
  const known = useInvitation(line);
  return `${address ?? usual}#${line.code}${known ? `+${known.invitation}` : ""}`;
}

/** Through a tunnel, a short code opens nothing without its invitation. */
const isByLinkOnly = (code: string) => addresses.value?.tunnel && code.length === SHORTEST_CODE;

export function Invite({ seat }: { seat: Connection }) {
  const link = useInviteLink(seat);
  return (
    <>
      <div class="invite">
        <Qr link={link} />
        <div class="stack center">
          <p>
            <Code />
          </p>
          {isByLinkOnly(seat.code) ? (
            <p>{text.hosting.byLinkOnly}</p>
          ) : (
            <p>
              {t.joinAt} <Address />
            </p>
          )}
          <CopyLink link={link} />
        </div>
      </div>
      <DoorSign view={viewOf(seat)} />
      <AddressChoice />
    </>
  );
}

/** Render it while nobody has joined. It speaks up after a while, and only on a LAN. */
export function Trouble() {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return overdue && addresses.value?.lan ? (
    <section class="trouble panel pop tone-lilac">
      <h2>{t.troubleTitle}</h2>
      <ul>
        {Object.values(t.troubles).map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
    </section>
  ) : null;
}
