import type { ComponentChildren } from "preact";

function Art({ children }: { children: ComponentChildren }) {
  return (
    <svg
      viewBox="0 0 160 110"
      width="100%"
      aria-hidden="true"
      fill="none"
      stroke="#2a1b3d"
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}

const ART_TILES = [
  ["translate(6 44) rotate(-12)", "#4cc4b8", "m13 26 9 9 15-18"],
  ["translate(106 36) rotate(13)", "#f7735c", "m16 16 18 18m0-18L16 34"],
  ["translate(54 12) rotate(3)", "#f6b73c", "M11 28q7-14 14-3t14-3"],
];

export const KindOfArt = () => (
  <Art>
    {ART_TILES.map(([place, colour, mark]) => (
      <g key={place} transform={place}>
        <rect y="6" width="50" height="50" rx="12" fill="#2a1b3d" />
        <rect width="50" height="50" rx="12" fill={colour} />
        <path d={mark} stroke-width="6" />
      </g>
    ))}
  </Art>
);

export const IfYouWereArt = () => (
  <Art>
    <rect
      x="28"
      y="18"
      width="62"
      height="82"
      rx="10"
      fill="#4cc4b8"
      transform="rotate(-14 60 60)"
    />
    <g transform="rotate(7 90 55)">
      <rect x="56" y="8" width="70" height="92" rx="10" fill="#fffdf8" />
      <circle cx="91" cy="64" r="25" fill="#f6b73c" />
      <path d="M76 42V20h30v22zm-9 1h48" fill="#f7735c" />
      <path d="M63 52q15-2 28 3 13-5 28-3-3 22-28 13-25 9-28-13z" fill="#7b4fd0" />
      <path d="m77 59 5 1m18 0 5-1" stroke="#fff" stroke-width="5" />
      <path d="M84 77q8 6 15-1" />
    </g>
    <circle cx="132" cy="90" r="15" fill="#f7735c" />
    <circle cx="132" cy="90" r="8" fill="#f6b73c" />
  </Art>
);
