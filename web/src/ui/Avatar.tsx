import { Crown, Moon } from "lucide";
import { classes } from "./classes";
import { Icon } from "./Icon";
import "./Avatar.css";

// The three lengths share no factor, so neighbours differ in everything and 280 seeds are distinct.
const COLOURS = ["#f7735c", "#4cc4b8", "#f6b73c", "#c3a6f2", "#8fce62", "#f79ac0", "#74b6f5"];
const HEADS = [
  "M10 32 9 7l16 10h14L55 7l-1 25c8 36-52 36-44 0z",
  "M13 25C-2 10 20 0 25 16h14C44 0 66 10 51 25c22 45-60 45-38 0z",
  "M17 25C6-4 31-5 28 21h8C33-5 58-4 47 25c28 46-58 46-30 0z",
  "M9 58V32C9 0 55 0 55 32v26l-9-4-7 5-7-5-7 5-7-5z",
  "M32 4c6 12 25 18 25 36 0 26-50 26-50 0C7 22 26 16 32 4z",
  "M9 44V12l12 7L32 6l11 13 12-7v32c0 20-46 20-46 0z",
  "M19 19c0-17 26-17 26 0 16 0 19 18 9 24 4 17-16 19-22 13-6 6-26 4-22-13C0 37 3 19 19 19z",
  "M13 25Q2 18 7 6q4 11 14 11h22q10 0 14-11 5 12-6 19c18 45-56 45-38 0z",
];
const MOUTHS = [
  "M25 45q7 7 14 0",
  "M24 45q4 5 8 0 4 5 8 0",
  "M25 44h14q-1 8-7 8t-7-8z",
  "M29 47a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "M26 48q8 2 13-4",
];
const BOT_HEAD =
  "M15 17h15v-6a4 4 0 1 1 4 0v6h15q5 0 5 5v9h5v13h-5v8q0 5-5 5H15q-5 0-5-5v-8H5V31h5v-9q0-5 5-5z";
const BOT_MOUTH = "M22 46h20v5H22zm7 0v5m6-5v5";

export type AvatarProps = { seed: number; bot?: boolean; away?: boolean; host?: boolean };

/** A decorative character, `size` rem wide. Say the name beside it. */
export function Avatar({ seed, bot, away, host, size = 2.5 }: AvatarProps & { size?: number }) {
  const pick = (parts: string[]) => parts[Math.abs(seed) % parts.length];
  return (
    <span class={classes("avatar", away && "avatar-away")} style={{ fontSize: `${size}rem` }}>
      <svg
        viewBox="0 0 64 64"
        aria-hidden="true"
        stroke="#2a1b3d"
        stroke-width="2.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        <path d={bot ? BOT_HEAD : pick(HEADS)} fill={pick(COLOURS)} />
        {away ? (
          <path d="M19 35q4 4 9 0m8 0q4 4 9 0" fill="none" />
        ) : (
          <>
            <path d="M23 34v1m18-1v1" stroke="#fff" stroke-width="12" />
            <path d="M24 34v2m16-2v2" stroke-width="5.5" />
          </>
        )}
        <path d={bot ? BOT_MOUTH : pick(MOUTHS)} fill="none" />
      </svg>
      {host && (
        <span class="avatar-mark avatar-host tone-marigold">
          <Icon icon={Crown} />
        </span>
      )}
      {away && (
        <span class="avatar-mark tone-lilac">
          <Icon icon={Moon} />
        </span>
      )}
    </span>
  );
}
