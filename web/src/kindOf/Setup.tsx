import { Fold } from "../Fold";
import { act, may } from "../net/act";
import type { Connection, View } from "../net/connection";
import { KIND_OF_OPTIONS, type KindOfSettings } from "../protocol";
import { text } from "../text";
import { Choice, Switch } from "../ui";
import { Pairs, Teams } from "./Groups";

const SECONDS = [60, 120, 180, 300, 600, null];

export function Setup({ seat }: { seat: Connection }) {
  const t = text.kindOf;

  const lengthOf = (seconds: number | null) =>
    seconds === null ? t.noClock : seconds % 60 ? t.seconds(seconds) : t.minutes(seconds / 60);
  const view = seat.view.value as View;
  const settings = view.room.settings as KindOfSettings;
  const { groups } = view.room.plan;
  const seated = view.players.filter(({ audience }) => !audience);
  const me = seated.find(({ name }) => name === view.you);
  const others = seated.filter((player) => player !== me);
  const even = seated.length % 2 === 0;
  const options = (KIND_OF_OPTIONS as Record<string, readonly string[]>)[settings.variant];
  const offers = (setting: keyof KindOfSettings) => !!options?.includes(setting);
  const paired = offers("solo") && groups.length > 1;
  const inTeams = offers("teams") && settings.teams;

  const configure = (changes: Partial<KindOfSettings>) =>
    act(seat, { type: "configure", settings: changes }, (seen) => ({
      ...seen,
      room: { ...seen.room, settings: { ...settings, ...changes } },
    }));
  const pickPartner = (partner: string | null) =>
    act(seat, { type: "pick_partner", name: partner }, (seen) => ({
      ...seen,
      players: seen.players.map((one) => (one.name === seen.you ? { ...one, partner } : one)),
    }));

  return (
    <div class="stack">
      {may(view, "configure") && (
        <>
          {offers("seconds") && (
            <Choice
              label={t.turnLength}
              value={settings.seconds}
              options={SECONDS.map((value) => ({ value, label: lengthOf(value) }))}
              onChange={(seconds) => configure({ seconds })}
            />
          )}
          {offers("teams") && (
            <Switch
              label={text.kindOfParty.inTeams}
              checked={settings.teams}
              onChange={(teams) => configure({ teams })}
            />
          )}
          {offers("solo") && even && (
            <Switch
              label={t.solo}
              checked={settings.solo}
              onChange={(solo) => configure({ solo })}
            />
          )}
          <Fold title={t.forAClass} inUse={settings.exact_spelling || settings.word_bank}>
            <Switch
              label={t.exactSpelling}
              checked={settings.exact_spelling}
              onChange={(on) => configure({ exact_spelling: on })}
            />
            <Switch
              label={t.showWordBank}
              checked={settings.word_bank}
              onChange={(on) => configure({ word_bank: on })}
            />
            <p class="muted">{t.classHint}</p>
          </Fold>
        </>
      )}
      {paired && me && (
        <div class="ko-partners">
          <Choice
            label={t.partner}
            value={me.partner ?? null}
            options={[
              { value: null, label: t.anyone },
              ...others.map(({ name }) => ({ value: name, label: <bdi>{name}</bdi> })),
            ]}
            onChange={pickPartner}
          />
        </div>
      )}
      {inTeams && <Teams seat={seat} />}
      {paired && <Pairs view={view} />}
      {offers("solo") && !paired && <p class="muted">{t.alone}</p>}
    </div>
  );
}
