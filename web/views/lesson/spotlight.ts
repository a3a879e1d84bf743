// Marks the control that a step speaks of, and brings it into sight.

const MARK = 'data-highlighted';
const FOCUSABLE = 'input, select, button, [tabindex="0"]';
const GAP = 8;

/** Scrolls the least that shows `target` between the slider above and, on a phone, the lesson below. */
function reveal(target: HTMLElement, pane: HTMLElement): void {
  const slider = pane.parentElement?.querySelector<HTMLElement>('.panel.slider');
  const isBelow = pane.offsetWidth > 0.9 * (pane.parentElement?.offsetWidth ?? 0);
  const above = slider && !slider.contains(target) ? slider.offsetHeight : 0;
  const below = isBelow ? pane.offsetHeight : 0;
  target.style.scrollMargin = `${above + GAP}px 0 ${below + GAP}px`;
  const fits = above + target.offsetHeight + below + 2 * GAP <= innerHeight;
  target.scrollIntoView({ block: fits ? 'nearest' : 'start' });
}

export class Spotlight {
  private target: HTMLElement | undefined;
  private occasion: unknown;

  constructor(readonly pane: HTMLElement) {}

  /** Call after each drawing. It scrolls once for each target and `occasion`, and never for null. */
  shine(name: string | undefined, occasion: unknown): void {
    const target = this.find(name);
    if (target === this.target && occasion === this.occasion) return;
    this.target?.removeAttribute(MARK);
    target?.setAttribute(MARK, '');
    this.target = target;
    this.occasion = occasion;
    if (target && occasion !== null) requestAnimationFrame(() => reveal(target, this.pane));
  }

  focus(name: string | undefined): void {
    const target = this.find(name);
    if (!target) return;
    target.querySelector<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
    reveal(target, this.pane);
  }

  private find(name: string | undefined): HTMLElement | undefined {
    const all = this.pane.parentElement?.querySelectorAll<HTMLElement>('[data-control]') ?? [];
    const named = [...all].filter(({ dataset }) => dataset.control === name);
    // A button and the panel that it opens share a name.
    return named.find((element) => element.matches('.panel')) ?? named[0];
  }
}
