import { Download, Globe, Hourglass } from "lucide";
import type { Connection } from "../net/connection";
import { said, text } from "../text";
import { Button, Icon, Prompt, toast } from "../ui";
import { complain, Problem } from "./attempt";
import { closeTunnel, hosting, openTunnel, type Tunnel, useHosting } from "./hosting";
import { CopyLink, Qr, useInviteLink } from "./Invite";
import { confirm, openSheet } from "./sheets";

const t = text.hosting;

const open = () => openTunnel().catch(complain);

function Install({ install, releases }: Tunnel) {
  async function retry() {
    await open();
    if (hosting.value?.tunnel.state === "missing") toast(t.stillMissing, "bad");
  }
  return (
    <>
      <p>
        {t.needs} {install && t.paste}
      </p>
      {install ? (
        <>
          <code class="panel command">{install}</code>
          <CopyLink link={install} label={t.copyCommand} done={t.copied} />
        </>
      ) : (
        <a class="button piece tone-plain" href={releases} target="_blank" rel="noreferrer">
          <Icon icon={Download} />
          <span>{t.download}</span>
        </a>
      )}
      <Button kind="primary" onClick={retry}>
        {t.installed}
      </Button>
    </>
  );
}

function Link({ line, address }: { line: Connection; address: string }) {
  const link = useInviteLink(line, address);
  const close = () => confirm(t.close, t.closeAsk, () => closeTunnel().catch(complain));
  return (
    <>
      <div class="invite">
        <Qr link={link} />
        <div class="stack center">
          <p role="status">{t.ready}</p>
          <CopyLink link={link} />
        </div>
      </div>
      <p class="muted">{t.terms}</p>
      <Button kind="danger" size="small" onClick={close}>
        {t.close}
      </Button>
    </>
  );
}

function Progress({ line }: { line: Connection }) {
  const tunnel = hosting.value?.tunnel;
  if (!tunnel) return null;
  if (tunnel.link) return <Link line={line} address={tunnel.link} />;
  if (tunnel.state === "missing") return <Install {...tunnel} />;
  if (tunnel.state === "opening") return <Prompt icon={Hourglass}>{t.opening}</Prompt>;
  const { problem } = tunnel;
  return (
    <>
      <Problem of={problem && { message: said(problem, problem.message) }} />
      <Button kind="primary" onClick={open}>
        {t.again}
      </Button>
    </>
  );
}

/** Only on the server's own machine, and only if the server has no public address. */
export function DistantFriends({ line }: { line: Connection }) {
  const tunnel = useHosting()?.tunnel;
  if (!tunnel || tunnel.state === "needless") return null;
  async function show() {
    // After a failure its cause is shown first.
    if (!tunnel?.problem) await open();
    openSheet(t.distant, <Progress line={line} />);
  }
  return (
    <Button size="small" kind={tunnel.link ? "good" : "plain"} icon={Globe} onClick={show}>
      {tunnel.link ? t.linkIsOpen : t.invite}
    </Button>
  );
}
