import { Check, X } from "lucide";
import { text } from "../text";
import { Icon } from "./Icon";
import { darkMode, soundOn, voiceOn } from "./preferences";
import { canSpeak, speak } from "./speech";
import "./Switch.css";

type Props = {
  label: string;
  note?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
};

export function Switch({ label, note, checked, onChange, disabled }: Props) {
  return (
    <button
      type="button"
      role="switch"
      class="switch row"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span class="grow">
        {label}
        {note && <small class="switch-note muted">{note}</small>}
      </span>
      <span class="switch-track">
        <span class="switch-knob piece">
          <Icon icon={checked ? Check : X} />
        </span>
      </span>
    </button>
  );
}

export const ThemeSwitch = () => (
  <Switch label={text.ui.darkMode} checked={darkMode.value} onChange={darkMode.set} />
);
export const SoundSwitch = () => (
  <Switch label={text.ui.sound} checked={soundOn.value} onChange={soundOn.set} />
);

export function VoiceSwitch() {
  function set(on: boolean) {
    voiceOn.set(on);
    // A browser lets its voice begin only from a tap.
    speak(text.ui.voiceTrial);
  }
  return canSpeak ? <Switch label={text.ui.voice} checked={voiceOn.value} onChange={set} /> : null;
}
