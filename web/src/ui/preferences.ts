import { effect, signal } from "@preact/signals";

/** A yes-or-no choice that this device remembers, where the browser allows storage. */
function remembered(name: string, initial: boolean) {
  const key = `parlour.${name}`;
  const state = signal(initial);
  try {
    state.value = JSON.parse(localStorage.getItem(key) ?? `${initial}`);
  } catch {}
  return {
    get value() {
      return state.value;
    },
    set(value: boolean) {
      state.value = value;
      try {
        localStorage.setItem(key, `${value}`);
      } catch {}
    },
  };
}

export const soundOn = remembered("sound", true);
export const voiceOn = remembered("voice", false);
export const darkMode = remembered("dark", matchMedia("(prefers-color-scheme: dark)").matches);
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

effect(() => {
  document.documentElement.dataset.theme = darkMode.value ? "dark" : "light";
});
