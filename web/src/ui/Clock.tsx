import { Pause } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { text } from "../text";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { play } from "./sound";
import { announce } from "./Toast";
import "./Clock.css";

const RING = 2 * Math.PI * 20;

function duration(seconds: number) {
  if (seconds <= 60) return text.ui.seconds(seconds);
  const minutes = Math.floor(seconds / 60);
  return seconds % 60 ? text.ui.minutesAndSeconds(minutes, seconds % 60) : text.ui.minutes(minutes);
}

type Props = {
  msLeft: () => number;
  totalMs: number;
  paused?: boolean;
  silent?: boolean;
  size?: number;
};

const digits = (seconds: number) =>
  seconds <= 60
    ? `${seconds}`
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export function Clock({ msLeft, totalMs, paused, silent, size = 3.25 }: Props) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, msLeft());
  const seconds = Math.ceil(left / 1000);
  const urgent = !paused && left <= Math.min(10_000, totalMs / 3);
  useEffect(() => {
    if (paused || silent) return;
    if (urgent && seconds > 0) play("tick");
    if (seconds === 30 || seconds === 10) announce(text.ui.secondsLeft(duration(seconds)));
  }, [seconds, urgent, paused, silent]);
  return (
    <span
      class={classes("clock", urgent ? "clock-urgent tone-coral" : "tone-plain")}
      style={{ fontSize: `${size}rem` }}
      role="timer"
      aria-label={
        paused ? text.ui.paused(duration(seconds)) : text.ui.secondsLeft(duration(seconds))
      }
    >
      <svg class="clock-ring" viewBox="0 0 48 48" aria-hidden="true">
        <circle
          cx="24"
          cy="24"
          r="20"
          stroke-dasharray={RING}
          stroke-dashoffset={RING * (1 - Math.min(1, left / (totalMs || 1)))}
        />
      </svg>
      <b class={`clock-digits-${digits(seconds).length}`}>{digits(seconds)}</b>
      {paused && (
        <span class="clock-pause tone-lilac">
          <Icon icon={Pause} />
        </span>
      )}
    </span>
  );
}
