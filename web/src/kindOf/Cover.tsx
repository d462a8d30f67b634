import { Art } from "../ui";

const ART_TILES = [
  ["translate(6 44) rotate(-12)", "#4cc4b8", "m13 26 9 9 15-18"],
  ["translate(106 36) rotate(13)", "#f7735c", "m16 16 18 18m0-18L16 34"],
  ["translate(54 12) rotate(3)", "#f6b73c", "M11 28q7-14 14-3t14-3"],
];

export const Cover = () => (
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
