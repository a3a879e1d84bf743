import { shorten, textWidth } from './chart';

interface Box {
  left: number;
  top: number;
  width: number;
}

const HEIGHT = 12;
const GAP = 7;
const CLEARANCE = 2;

/** Places labels beside their points, first come first served, so that none collides or is cut off. */
export class LabelPlacer {
  private readonly points: Box[] = [];
  private readonly taken: Box[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** Keeps labels off a marked point. */
  reserve(x: number, y: number): void {
    this.points.push({ left: x - 4, top: y - HEIGHT / 2, width: 8 });
  }

  /** The text with its start and baseline, or null if there is no room. A `vital` one may cover points. */
  place(
    name: string,
    x: number,
    y: number,
    { vital = false, bold = false } = {},
  ): { text: string; x: number; y: number } | null {
    const text = shorten(name, 130);
    const width = textWidth(text, 11, bold ? 700 : 400) + CLEARANCE;
    const candidates = [
      { left: x + GAP, top: y - HEIGHT / 2, width },
      { left: x - GAP - width, top: y - HEIGHT / 2, width },
      { left: x - width / 2, top: y - GAP - HEIGHT, width },
      { left: x - width / 2, top: y + GAP, width },
      { left: x - 2 * GAP - width, top: y - HEIGHT / 2, width },
    ];
    const freeOf = (boxes: Box[]) => candidates.find((candidate) => this.isFree(candidate, boxes));
    const box = freeOf([...this.points, ...this.taken]) ?? (vital ? freeOf(this.taken) : undefined);
    if (!box) return null;
    this.taken.push(box);
    return { text, x: box.left, y: box.top + HEIGHT - 2 };
  }

  private isFree({ left, top, width }: Box, boxes: Box[]): boolean {
    const inside =
      left >= 0 && top >= 0 && left + width <= this.width && top + HEIGHT <= this.height;
    const meets = (other: Box) =>
      left < other.left + other.width &&
      other.left < left + width &&
      Math.abs(top - other.top) < HEIGHT;
    return inside && !boxes.some(meets);
  }
}
