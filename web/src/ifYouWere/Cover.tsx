import { Art } from "../ui";

export const Cover = () => (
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
