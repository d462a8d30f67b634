import type { ComponentChildren } from "preact";
import type { TvProps } from "../game";
import { text } from "../text";
import { Button, Confetti, Fit, Logo, Prompt, VoiceSwitch } from "../ui";
import { Awards } from "./Awards";
import { viewOf } from "./device";
import { Results, Winners } from "./End";
import { GAMES, gameOf } from "./games";
import { HatCount } from "./Hat";
import { DoorSign, Unlock } from "./HouseRules";
import { Address, Code, Qr, Trouble, useInvitation, useInviteLink } from "./Invite";
import { GameBanner } from "./parts";
import { Roster } from "./Roster";
import { useArrivals } from "./room";
import { Show, useShow } from "./Show";
import { blocker, LeftOut, length } from "./Start";
import { ChosenWay } from "./Ways";
import "./tv.css";

const t = text.app;

function Frame(props: TvProps & { class: string; children: ComponentChildren }) {
  return (
    <div class="tv-frame">
      <header class="row">
        <Logo size={2.2} />
        <div class="grow">{props.notices}</div>
        {props.badge}
      </header>
      <main class={props.class}>{props.children}</main>
    </div>
  );
}

export function TvLobby(props: TvProps) {
  const view = viewOf(props.screen);
  const { host } = view.room;
  useArrivals(view);
  // Fetched now, so that nobody waits at Start.
  GAMES[gameOf(view)].useGame();
  const isOpener = useInvitation(props.screen)?.opener;
  const ready = host && `${t.hostStarts(host)}. ${length(view)}.`;
  return (
    <Frame
      {...props}
      class="tv-lobby"
      badge={
        <div class="tv-badge row">
          <VoiceSwitch />
          {props.badge}
        </div>
      }
    >
      <section class="tv-invite panel center">
        <h1>{t.scanToJoin}</h1>
        <Qr link={useInviteLink(props.screen)} />
        <p>
          {t.orGoTo} <Address />
        </p>
        <Code />
        <DoorSign view={view} />
      </section>
      <div class="tv-arrivals">
        <GameBanner game={gameOf(view)}>
          <ChosenWay view={view} />
        </GameBanner>
        <Fit most={1.8}>
          <div class="stack">
            <Roster view={view} />
            <LeftOut view={view} />
            {view.room.hat.slips > 0 && view.room.hat.use !== "off" && (
              <p class="tv-hat center">
                <HatCount view={view} />
              </p>
            )}
            {!host && isOpener && <Unlock screen={props.screen} />}
            {!host && <Trouble />}
          </div>
        </Fit>
        <Prompt tone="teal">{host ? (blocker(view) ?? ready) : t.firstHosts}</Prompt>
      </div>
    </Frame>
  );
}

export function TvEnd(props: TvProps) {
  const view = viewOf(props.screen);
  const show = useShow(view);
  if (show.on) {
    const skip = (
      <Button kind="ghost" onClick={show.end}>
        {text.finale.skip}
      </Button>
    );
    return (
      <Frame
        {...props}
        class="tv-show"
        badge={
          <div class="row">
            {skip}
            {props.badge}
          </div>
        }
      >
        <Show seats={[props.screen]} onTv onEnd={show.end} />
      </Frame>
    );
  }
  return (
    <Frame {...props} class="tv-end">
      <Fit most={1.7}>
        <Winners seat={props.screen} />
      </Fit>
      <Results seats={[props.screen]} onTv />
      <Awards view={view} />
      {!view.unplayed && <Confetti count={90} />}
    </Frame>
  );
}
