/** What is on this device now, so that what began in one moment does not carry into the next. */
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

/** The room's status: lobby, playing or over. */
export const currentScreen = signal("");
export const currentPrompt = signal<number | null>(null);
/** The seat that a game's screen is addressed to. */
export const currentHolder = signal<string | null>(null);

/** Until the prompt or the holder changes, until the screen does, or until the room is left. */
export type Lasts = "prompt" | "screen" | "room";

/** A value that changes when whatever `lasts` so long is over. */
export function sceneOf(lasts: Lasts): string {
  if (lasts === "room") return "";
  if (lasts === "screen") return currentScreen.value;
  return JSON.stringify([currentScreen.value, currentPrompt.value, currentHolder.value]);
}

/** What is inside a sheet lasts as long as the sheet. */
export const Lifetime = createContext<Lasts>("prompt");

/** Like `useState`, but back at `initial` for each new prompt and each new holder. */
export function useSceneState<T>(initial: T): [T, (value: T) => void] {
  const scene = sceneOf(useContext(Lifetime));
  const [kept, keep] = useState({ scene, value: initial });
  return [kept.scene === scene ? kept.value : initial, (value) => keep({ scene, value })];
}

/** Says which seat the screen is addressed to: null for nobody, as under a cover. */
export function useHolder(name: string | null) {
  useLayoutEffect(() => {
    currentHolder.value = name;
  }, [name]);
  useLayoutEffect(
    () => () => {
      currentHolder.value = null;
    },
    [],
  );
}
