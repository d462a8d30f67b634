import type { Highlight, ShownTile } from "../game";
import type { View } from "../net/connection";
import { text } from "../text";
import { show } from "../text/grammar";
import { standingsOf } from "./standings";

const [WIDTH, MARGIN, PADDING, HEADING] = [1080, 60, 40, 190];
const [LEFT, RIGHT] = [MARGIN + PADDING, WIDTH - MARGIN - PADDING];
const [PLUM, CREAM, MUTED] = ["#2a1b3d", "#fffdf8", "#645273"];
const TONES = ["coral", "marigold", "teal", "lilac"];

/** The colours that the page's styles give a class. */
function coloursOf(className: string) {
  const sample = document.body.appendChild(document.createElement("i"));
  sample.className = className;
  const { backgroundColor, color } = getComputedStyle(sample);
  sample.remove();
  return { fill: backgroundColor, ink: color };
}

/** Draws down a canvas, keeping its place in `y`. */
class Poster {
  y = 0;
  constructor(readonly pen: CanvasRenderingContext2D) {}

  font(size: number, ink: string, align: CanvasTextAlign) {
    this.pen.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
    this.pen.fillStyle = ink;
    this.pen.textAlign = align;
    this.pen.textBaseline = "middle";
  }

  slab(x: number, y: number, width: number, height: number, fill: string) {
    const { pen } = this;
    for (const [drop, colour] of [
      [8, "#0d0716"],
      [0, fill],
    ] as const) {
      const [top, bottom] = [y + drop, y + drop + height];
      pen.beginPath();
      pen.moveTo(x + width / 2, top);
      pen.arcTo(x + width, top, x + width, bottom, 22);
      pen.arcTo(x + width, bottom, x, bottom, 22);
      pen.arcTo(x, bottom, x, top, 22);
      pen.arcTo(x, top, x + width, top, 22);
      pen.closePath();
      pen.fillStyle = colour;
      pen.strokeStyle = "#0d0716";
      pen.lineWidth = 4;
      pen.fill();
      pen.stroke();
    }
  }

  write(words: string, size: number, ink: string, centred = false) {
    this.font(size, ink, centred ? "center" : "left");
    const lines = [""];
    // A run with no spaces, as in Japanese, may break after twenty characters.
    for (const word of words.match(/\s*\S{1,20}/gu) ?? []) {
      const line = lines.pop() as string;
      const fits = !line || this.pen.measureText(line + word).width <= RIGHT - LEFT;
      lines.push(...(fits ? [line + word] : [line, word.trim()]));
    }
    for (const line of lines) {
      this.pen.fillText(line, centred ? WIDTH / 2 : LEFT, this.y + size * 0.65, RIGHT - LEFT);
      this.y += size * 1.3;
    }
  }

  /** A label on a slab, centred on a point and tilted about it. */
  piece(label: string, look: string, [x, y, width, height]: Box, size: number, tilt = 0) {
    const { fill, ink } = coloursOf(look);
    this.pen.save();
    this.pen.translate(x + width / 2, y + height / 2);
    this.pen.rotate(tilt);
    this.slab(-width / 2, -height / 2, width, height, fill);
    this.font(size, ink, "center");
    this.pen.fillText(label, 0, 2, width - 24);
    this.pen.restore();
  }

  tiles(heading: string, tiles: ShownTile[]) {
    const start = LEFT + HEADING;
    let x = start;
    this.font(34, MUTED, "left");
    this.pen.fillText(heading, LEFT, this.y + 38, HEADING - 16);
    for (const { label, color } of tiles) {
      this.font(36, PLUM, "left");
      const width = Math.min(RIGHT - start, this.pen.measureText(label).width + 48);
      if (x + width > RIGHT) {
        x = start;
        this.y += 84;
      }
      this.piece(label, `tile tile-${color}`, [x, this.y + 4, width, 64], 36);
      x += width + 14;
    }
    this.y += 84;
  }
}
type Box = [x: number, y: number, width: number, height: number];

function drawHeading(poster: Poster, view: View, game: string, headline: string) {
  const letters = Array.from(text.ui.brand.toUpperCase());
  letters.forEach((letter, index) => {
    const box: Box = [WIDTH / 2 + (index - letters.length / 2) * 100, 70, 100, 104];
    poster.piece(letter, `tone-${TONES[index % 4]}`, box, 78, index % 2 ? 0.07 : -0.08);
  });
  poster.y = 215;
  poster.write(game, 44, coloursOf("tone-lilac").fill, true);
  poster.write(headline, 76, CREAM, true);
  poster.y += 24;
  standingsOf(view)
    .filter(({ place }) => place !== null && !view.unplayed)
    .slice(0, 3)
    .forEach(({ name, place, worth }, index) => {
      const rank = view.rating ? "★".repeat(view.rating) : text.app.place(place ?? 0);
      const label = `${rank}  ·  ${show(name)}  ·  ${worth}`;
      const box: Box = [LEFT + index * 40, poster.y, RIGHT - LEFT - index * 80, 84];
      poster.piece(label, `tone-${TONES[index + 1]}`, box, 44 - index * 3);
      poster.y += 106;
    });
  poster.y += 30;
}

function drawHighlight(poster: Poster, { title, credit, rows }: Highlight) {
  poster.y += PADDING - 8;
  poster.write(title, 62, PLUM);
  poster.write(credit, 32, MUTED);
  for (const row of rows) {
    poster.y += 16;
    const tiles = row.tiles ?? [];
    if (tiles.length) poster.tiles(row.label, tiles);
    else poster.write(row.label, 30, MUTED);
    if (row.text) poster.write(row.text, 42, PLUM);
  }
  poster.y += PADDING;
}

export function drawRecap(view: View, game: string, headline: string, highlights: Highlight[]) {
  const canvas = document.createElement("canvas");
  const poster = new Poster(canvas.getContext("2d") as CanvasRenderingContext2D);
  function draw() {
    poster.pen.fillStyle = PLUM;
    poster.pen.fillRect(0, 0, WIDTH, canvas.height);
    drawHeading(poster, view, game, headline);
    for (const highlight of highlights) {
      const top = poster.y;
      drawHighlight(poster, highlight);
      poster.slab(MARGIN, top, WIDTH - 2 * MARGIN, poster.y - top, CREAM);
      poster.y = top;
      drawHighlight(poster, highlight);
      poster.y += 40;
    }
  }
  // Heights are learnt by drawing, so the poster, like each card on it, is drawn twice.
  draw();
  canvas.width = WIDTH;
  canvas.height = poster.y + 30;
  draw();
  return canvas;
}
