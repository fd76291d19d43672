// Draws the shades and numbers that Python sends.
import { clamp } from "./view.js";

/** @import { Cell, View } from "./view.js" */

/** @typedef {Py.square.Tile} Tile */

const SHADES = 256;
const DIGIT_WIDTH = 0.62;
const SMALLEST_TYPE = 9;
const LARGEST_TYPE = 26;
/** From this many pixels a sample, a pixel more or less on some of them does not show. */
const CRISP = 6;
/** In finer dots than these, neighbouring blue and rust would mix to mud in the eye. */
const PIXELS_PER_CELL = 3.5;
const PIXELS_PER_SAMPLE = 7;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function scratch(width, height) {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The colours of the style sheet's `--heat-ramp`, for each shade. */
export class Palette {
  #colours;
  /** @type {WeakMap<Tile, HTMLCanvasElement>} */
  #pictures = new WeakMap();

  /** @param {Element} element */
  constructor(element) {
    const stops = getComputedStyle(element).getPropertyValue("--heat-ramp").split(",");
    const pen = scratch(SHADES, 1);
    const ramp = pen.createLinearGradient(0, 0, SHADES, 0);
    stops.forEach((stop, place) => {
      ramp.addColorStop(place / (stops.length - 1), stop.trim());
    });
    pen.fillStyle = ramp;
    pen.fillRect(0, 0, SHADES, 1);
    this.#colours = pen.getImageData(0, 0, SHADES, 1).data;
  }

  /** A shade's colour, and black or white, whichever reads better on it. @param {number} shade */
  pair(shade) {
    const channels = [...this.#colours.subarray(4 * shade, 4 * shade + 3)];
    const [red = 0, green = 0, blue = 0] = channels.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
    return { fill: `rgb(${channels.join(" ")})`, ink: light ? "#000" : "#fff" };
  }

  /** A pixel for each sample. @param {Tile} tile */
  picture(tile) {
    const known = this.#pictures.get(tile);
    if (known) return known;
    const image = new ImageData(tile.width, tile.shades.length / tile.width);
    const colours = new Uint32Array(this.#colours.buffer);
    new Uint32Array(image.data.buffer).set(Uint32Array.from(tile.shades, (k) => colours[k] ?? 0));
    const pen = scratch(image.width, image.height);
    pen.putImageData(image, 0, 0);
    this.#pictures.set(tile, pen.canvas);
    return pen.canvas;
  }
}

/** The most cells across this many pixels that leave room for their numbers. */
export const readableCells = (/** @type {number} */ pixels, /** @type {number} */ digits) =>
  Math.floor(pixels / ((digits + 1) * DIGIT_WIDTH * SMALLEST_TYPE));

/** How many dots to draw across: all the cells if they fit. @type {(pixels: number, cells: number) => number} */
export function samplesAcross(pixels, cells) {
  const fits = cells * PIXELS_PER_CELL <= pixels;
  return clamp(fits ? Math.ceil(cells) + 1 : Math.round(pixels / PIXELS_PER_SAMPLE), 64, 512);
}

/**
 * Later tiles go over earlier ones, so the overview shows until the detail arrives.
 * @type {(canvas: HTMLCanvasElement, palette: Palette, view: View, tiles: Tile[]) => void}
 */
export function paint(canvas, palette, view, tiles) {
  const side = Math.round(canvas.clientWidth * devicePixelRatio);
  if (!side) return;
  // Setting the size also clears it.
  canvas.width = side;
  canvas.height = side;
  const pen = penOf(canvas);
  for (const tile of tiles) paintShades(pen, palette, view, tile);
  const detail = tiles.at(-1);
  if (detail?.numbers) paintNumbers(pen, palette, view, detail);
}

/** @type {(pen: CanvasRenderingContext2D, palette: Palette, view: View, tile: Tile) => void} */
function paintShades(pen, palette, view, tile) {
  const picture = palette.picture(tile);
  const side = pen.canvas.width;
  const cell = side / view.size;
  const sample = cell * tile.gap;
  // A sample wider than the view says nothing about it.
  if (sample > side) return;
  let source = picture;
  if (sample < CRISP) {
    // Samples of 2 and 3 pixels in turn would draw a moiré: enlarge evenly, then blend to size.
    const times = Math.ceil(sample);
    const even = scratch(picture.width * times, picture.height * times);
    even.imageSmoothingEnabled = false;
    even.drawImage(picture, 0, 0, even.canvas.width, even.canvas.height);
    source = even.canvas;
  }
  pen.imageSmoothingEnabled = sample < CRISP;
  pen.imageSmoothingQuality = "high";
  const [x, y] = [(tile.left - view.left) * cell, (tile.top - view.top) * cell];
  pen.drawImage(source, x, y, picture.width * sample, picture.height * sample);
}

/** @type {(pen: CanvasRenderingContext2D, palette: Palette, view: View, tile: Tile) => void} */
function paintNumbers(pen, palette, view, tile) {
  const digits = Math.max(...tile.extremes.map((text) => text.length));
  if (view.size > readableCells(pen.canvas.clientWidth, digits)) return;
  const cell = pen.canvas.width / view.size;
  const type = Math.min(cell / (digits + 1) / DIGIT_WIDTH, LARGEST_TYPE * devicePixelRatio);
  pen.font = `500 ${type}px ${getComputedStyle(pen.canvas).fontFamily}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = "#8886";
  tile.numbers?.forEach((row, i) => {
    row.forEach((number, j) => {
      const [x, y] = [(tile.left + j - view.left) * cell, (tile.top + i - view.top) * cell];
      pen.strokeRect(x, y, cell, cell);
      pen.fillStyle = palette.pair(tile.shades[i * tile.width + j] ?? 0).ink;
      // A wide space, so that 1 1/5 cannot pass for 11/5.
      pen.fillText(number.replace(" ", "\u2002"), x + cell / 2, y + cell / 2);
    });
  });
}

/**
 * A box round the cell, dark on light to show on any shade, and perhaps its row and column.
 * @type {(canvas: HTMLCanvasElement, view: View, cell: Cell, withLines: boolean) => void}
 */
export function paintCursor(canvas, view, [row, column], withLines) {
  const pen = penOf(canvas);
  const side = canvas.width;
  const cell = side / view.size;
  const [x, y] = [(column + 0.5 - view.left) * cell, (row + 0.5 - view.top) * cell];
  const reach = Math.max(cell / 2, 5 * devicePixelRatio);
  const path = new Path2D();
  path.rect(x - reach, y - reach, 2 * reach, 2 * reach);
  if (withLines && reach === cell / 2) {
    // Close up, the lines run beside the numbers and not through them.
    path.rect(-cell, y - reach, side + 2 * cell, cell);
    path.rect(x - reach, -cell, cell, side + 2 * cell);
  } else if (withLines) {
    path.addPath(new Path2D(`M0 ${y}H${x - reach}M${x + reach} ${y}H${side}`));
    path.addPath(new Path2D(`M${x} 0V${y - reach}M${x} ${y + reach}V${side}`));
  }
  for (const [colour, width] of /** @type {const} */ ([
    ["#fff", 4],
    ["#000", 1.5],
  ])) {
    pen.strokeStyle = colour;
    pen.lineWidth = width * devicePixelRatio;
    pen.stroke(path);
  }
}
