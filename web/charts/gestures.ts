/** A point of a plot, or a move across it, as a share of its width and height. */
export interface Spot {
  x: number;
  y: number;
}

export interface Explorable {
  readonly zoomed: boolean;
  /** A factor of 0 goes back to the first view. */
  zoom(factor: number, at?: Spot): void;
  pan(by: Spot): void;
  /** An arrow key: each of x and y is −1, 0 or 1. */
  step(by: Spot): void;
  point(at: Spot | null): void;
  pick(): void;
}

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };
const DRAG_PIXELS = 4;

/** Lets the mouse, fingers and the keyboard explore a plot. The plain wheel still scrolls the page. */
export function explore(plot: HTMLElement, target: () => Explorable): void {
  const pressed = new Map<number, PointerEvent>();
  let dragged = false;
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const box = plot.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  };
  const distance = (one: MouseEvent, other: MouseEvent) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  plot.addEventListener('pointerdown', (event) => {
    pressed.set(event.pointerId, event);
    dragged = false;
    plot.setPointerCapture(event.pointerId);
    target().point(spotOf(event));
  });
  plot.addEventListener('pointermove', (event) => {
    const last = pressed.get(event.pointerId);
    if (!last) return target().point(spotOf(event));
    dragged ||= distance(last, event) > DRAG_PIXELS;
    if (!dragged) return;
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const [from, to] = [spotOf(last), spotOf(event)];
    if (other) target().zoom(distance(event, other) / (distance(last, other) || 1), spotOf(other));
    else target().pan({ x: from.x - to.x, y: from.y - to.y });
    pressed.set(event.pointerId, event);
  });
  plot.addEventListener('pointerup', (event) => {
    if (pressed.delete(event.pointerId) && !dragged) target().pick();
  });
  plot.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  plot.addEventListener(
    'pointerleave',
    (event) => event.pointerType === 'mouse' && target().point(null),
  );
  plot.addEventListener('dblclick', (event) =>
    target().zoom(event.shiftKey ? 1 / 3 : 3, spotOf(event)),
  );
  plot.addEventListener('focus', () => pressed.size === 0 && target().step({ x: 0, y: 0 }));
  plot.addEventListener('blur', () => target().point(null));
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    target().zoom(2 ** Math.max(-1, Math.min(1, -event.deltaY / 100)), spotOf(event));
  };
  plot.addEventListener('wheel', onWheel, { passive: false });
  plot.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const factor = ZOOM_KEYS[event.key];
    if (arrow) target().step(arrow);
    else if (factor !== undefined) target().zoom(factor);
    else if (event.key === 'Enter') target().pick();
    else return;
    event.preventDefault();
  });
}
