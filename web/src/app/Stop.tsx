import { Power } from "lucide";
import { text } from "../text";
import { Button, Logo, Screen } from "../ui";
import { complain } from "./attempt";
import { stopServer, useHosting } from "./hosting";
import { confirm } from "./sheets";

const t = text.hosting;

/** For the download, which a file manager may have started with no window to close. */
export function StopButton() {
  const stop = () => confirm(t.stop, t.stopAsk, () => stopServer().catch(complain));
  return useHosting()?.stoppable ? (
    <Button size="small" icon={Power} onClick={stop}>
      {t.stop}
    </Button>
  ) : null;
}

export const Stopped = () => (
  <Screen class="home">
    <div class="stack center home-title">
      <p>
        <Logo />
      </p>
      <h1>{t.stopped}</h1>
      <p>{t.stoppedHint}</p>
    </div>
  </Screen>
);
