import {
  CircleHelp,
  Flag,
  Lock,
  Menu as MenuIcon,
  Pause,
  Play,
  QrCode,
  ScrollText,
  SkipForward,
  Users,
} from "lucide";
import { act, may } from "../net/act";
import { text } from "../text";
import { Button, SoundSwitch, ThemeSwitch, VoiceSwitch } from "../ui";
import { DistantFriends } from "./DistantFriends";
import { type Device, isHost, viewOf } from "./device";
import { gameOf } from "./games";
import { HouseRules } from "./HouseRules";
import { HideCodeSwitch, Invite } from "./Invite";
import { LanguagePicker } from "./Language";
import { LastResults } from "./LastResults";
import { Ledger } from "./Ledger";
import { Leave, MoveSeat, People } from "./People";
import { setPaused } from "./room";
import { closing, confirm, openIntro, openSheet } from "./sheets";

const t = text.app;

export const Preferences = () => (
  <div>
    <LanguagePicker />
    <SoundSwitch />
    <VoiceSwitch />
    <ThemeSwitch />
    <HideCodeSwitch />
  </div>
);

function Menu({ device }: { device: Device }) {
  const { lead, seats } = device;
  const view = viewOf(lead);
  const { paused } = view.room;
  // The game may move on while the question is open, and the next player must not be skipped.
  const askToSkip = () => confirm(t.skip, t.skipAsk, () => act(lead, { type: "skip" }), "prompt");
  return (
    <>
      <div class="halves menu">
        {(may(view, "pause") || may(view, "resume")) && (
          <Button
            kind="accent"
            icon={paused ? Play : Pause}
            onClick={closing(() => setPaused(lead, !paused))}
          >
            {paused ? t.resume : t.pause}
          </Button>
        )}
        {may(view, "skip") && (
          <Button kind="accent" icon={SkipForward} onClick={askToSkip}>
            {t.skip}
          </Button>
        )}
        <Button icon={Users} onClick={() => openSheet(t.people, <People device={device} />)}>
          {t.people}
        </Button>
        <Button
          icon={QrCode}
          onClick={() =>
            openSheet(
              t.invite,
              <>
                <Invite seat={lead} />
                <DistantFriends line={lead} />
              </>,
            )
          }
        >
          {t.invite}
        </Button>
        <Button
          icon={CircleHelp}
          onClick={() => openIntro(gameOf(view), view.room.settings.variant)}
        >
          {t.howToPlay}
        </Button>
        {view.stage && (
          <Button
            icon={ScrollText}
            onClick={() => openSheet(t.tabs.ledger, <Ledger seat={lead} />)}
          >
            {t.tabs.ledger}
          </Button>
        )}
        <LastResults seat={lead} />
        {isHost(view) && (
          <Button icon={Lock} onClick={() => openSheet(t.houseRules, <HouseRules seat={lead} />)}>
            {t.houseRules}
          </Button>
        )}
        {seats.length === 1 && <MoveSeat seat={lead} />}
        {may(view, "end") && (
          <Button
            kind="danger"
            icon={Flag}
            onClick={() => confirm(t.endGame, t.endAsk, () => act(lead, { type: "end" }))}
          >
            {t.endGame}
          </Button>
        )}
        <Leave device={device} seats={seats} />
      </div>
      <Preferences />
    </>
  );
}

export const MenuButton = ({ device }: { device: Device }) => (
  <Button
    icon={MenuIcon}
    label={t.menu}
    onClick={() => openSheet(t.menu, <Menu device={device} />)}
  />
);
