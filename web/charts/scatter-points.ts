// The parts of a scatter map that visit every point.
import { quickselect } from 'd3-array';
import { pixelOf } from './palette';

type Coordinates = Float32Array | Float64Array;

export interface Series {
  x: Coordinates;
  y: Coordinates;
  shape: 'dot' | 'square';
  /** One colour, or several with each point's choice in `groups`. */
  colours: string[];
  groups?: ArrayLike<number> | undefined;
  /** How many of its points to name, at most. */
  named: number;
}

/** Where the plane lies on the screen: the origin's pixel, and the pixels in a unit. */
export interface Frame {
  x: number;
  y: number;
  unit: number;
  width: number;
  height: number;
}

export interface PointRef {
  series: number;
  index: number;
}

/** The box around all points and the origin. */
export function bounds(all: Series[], radius: number) {
  const box = { left: -radius, right: radius, low: -radius, high: radius };
  for (const { x, y } of all) {
    for (let index = 0; index < x.length; index++) {
      const [across, up] = [x[index] as number, y[index] as number];
      if (across < box.left) box.left = across;
      if (across > box.right) box.right = across;
      if (up < box.low) box.low = up;
      if (up > box.high) box.high = up;
    }
  }
  return box;
}

export type Box = ReturnType<typeof bounds>;

/** The size of a box, whichever way it is longer. */
export const extentOf = ({ left, right, low, high }: Box) => Math.max(right - left, high - low);

const SAMPLE = 2000;

/** The box to open on: without the outer 1% of the points, if those would squeeze the rest into a blot. */
export function crowdBounds(all: Series[], radius: number, whole: Box): Box {
  const inner = (values: Coordinates) => {
    if (values.length < 200) return values;
    const stride = Math.ceil(values.length / SAMPLE);
    const sample = new Float32Array(values.length / stride);
    for (let at = 0; at < sample.length; at++) sample[at] = 1.2 * (values[at * stride] as number);
    const ends = [0.01, 0.99].map((share) => Math.floor(share * sample.length));
    return Float32Array.from(ends, (rank) => quickselect(sample, rank)[rank] as number);
  };
  const crowd = bounds(
    all.map((series) => ({ ...series, x: inner(series.x), y: inner(series.y) })),
    radius,
  );
  return extentOf(crowd) > 0 && extentOf(crowd) < extentOf(whole) / 2.5 ? crowd : whole;
}

/** Up to this many points are drawn as shapes. More are written straight into the pixels. */
const MOST_SHAPES = 3000;

function paintShapes(context: CanvasRenderingContext2D, series: Series, frame: Frame): void {
  const { x, y, shape, colours, groups } = series;
  const radius = x.length <= 40 ? 4 : x.length <= 350 ? 2.5 : 1.7;
  context.globalAlpha = x.length <= 40 ? 0.9 : 0.6;
  x.forEach((value, index) => {
    const [across, down] = [
      frame.x + value * frame.unit,
      frame.y - (y[index] as number) * frame.unit,
    ];
    context.fillStyle = colours[(groups?.[index] ?? 0) % colours.length] as string;
    context.beginPath();
    if (shape === 'dot') context.arc(across, down, radius, 0, 2 * Math.PI);
    else context.rect(across - radius, down - radius, 2 * radius, 2 * radius);
    context.fill();
  });
}

/** Each point is 2 × 2 pixels, and overlapping points grow more opaque. */
function paintPixels(pixels: Uint32Array, { x, y, colours, groups }: Series, frame: Frame): void {
  const { width, height, unit } = frame;
  const palette = colours.map((colour) => pixelOf(colour) & 0xffffff);
  const opacity = x.length > 50_000 ? 70 : 110;
  const stamp = (place: number, colour: number) => {
    const before = (pixels[place] as number) >>> 24;
    pixels[place] = ((before + (((255 - before) * opacity) >> 8)) << 24) | colour;
  };
  for (let index = 0; index < x.length; index++) {
    const across = frame.x + (x[index] as number) * unit - 0.5;
    const down = frame.y - (y[index] as number) * unit - 0.5;
    if (!(across >= 0 && across < width - 1 && down >= 0 && down < height - 1)) continue;
    const place = (down | 0) * width + (across | 0);
    const colour = palette[groups ? (groups[index] as number) % palette.length : 0] as number;
    stamp(place, colour);
    stamp(place + 1, colour);
    stamp(place + width, colour);
    stamp(place + width + 1, colour);
  }
}

export function paint(canvas: HTMLCanvasElement, all: Series[], frame: Frame): void {
  const crowds = all.filter(({ x }) => x.length > MOST_SHAPES);
  const density = crowds.length > 0 ? 1 : devicePixelRatio;
  Object.assign(canvas, { width: frame.width * density, height: frame.height * density });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  if (crowds.length > 0) {
    const image = new ImageData(frame.width, frame.height);
    for (const series of crowds) paintPixels(new Uint32Array(image.data.buffer), series, frame);
    context.putImageData(image, 0, 0);
  }
  context.scale(density, density);
  for (const series of all) if (!crowds.includes(series)) paintShapes(context, series, frame);
}

/** The points most worth naming: in each patch of the view, the farthest from the origin. */
export function standouts({ x, y, named }: Series, frame: Frame): number[] {
  if (named === 0) return [];
  const patch = x.length <= named ? 1 : 24;
  const patchesAcross = Math.ceil(frame.width / patch);
  const farthest = new Map<number, number>();
  const reach = (index: number) => (x[index] as number) ** 2 + (y[index] as number) ** 2;
  const reaches = new Float64Array(patchesAcross * Math.ceil(frame.height / patch)).fill(-1);
  for (let index = 0; index < x.length; index++) {
    const across = frame.x + (x[index] as number) * frame.unit;
    const down = frame.y - (y[index] as number) * frame.unit;
    if (!(across >= 0 && across < frame.width && down >= 0 && down < frame.height)) continue;
    const place = ((down / patch) | 0) * patchesAcross + ((across / patch) | 0);
    if (reach(index) <= (reaches[place] as number)) continue;
    reaches[place] = reach(index);
    farthest.set(place, index);
  }
  return [...farthest.values()].sort((one, other) => reach(other) - reach(one)).slice(0, named);
}

/** The point nearest to a pixel, if one is within reach of a finger. */
export function nearest(
  all: Series[],
  frame: Frame,
  across: number,
  down: number,
): PointRef | null {
  const [atX, atY] = [(across - frame.x) / frame.unit, (frame.y - down) / frame.unit];
  let least = (14 / frame.unit) ** 2;
  let found: PointRef | null = null;
  all.forEach(({ x, y }, series) => {
    for (let index = 0; index < x.length; index++) {
      const distance = ((x[index] as number) - atX) ** 2 + ((y[index] as number) - atY) ** 2;
      if (distance > least) continue;
      least = distance;
      found = { series, index };
    }
  });
  return found;
}
