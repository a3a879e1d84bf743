import { LitElement } from 'lit';

/** A chart draws one `picture` at its own size. It shares its parent's styles, and holds no data. */
export abstract class Chart<Picture> extends LitElement {
  static override properties = {
    picture: { attribute: false },
    width: { state: true },
    height: { state: true },
  };
  declare picture: Picture;
  protected width = 0;
  protected height = 0;

  private readonly resizing = new ResizeObserver(([entry]) => {
    this.width = Math.floor(entry?.contentRect.width ?? 0);
    this.height = Math.floor(entry?.contentRect.height ?? 0);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('chart');
    this.resizing.observe(this);
  }

  /** Waits until the page around it is whole, so that one layout serves every new chart. */
  protected override scheduleUpdate(): void {
    if (!this.hasUpdated)
      Object.assign(this, { width: this.clientWidth, height: this.clientHeight });
    super.scheduleUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  protected override createRenderRoot(): this {
    return this;
  }
}

/** A page may load the script twice. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

const widths = new Map<string, number>();

/** How wide a chart's text is, in pixels, without a layout. */
export function textWidth(text: string, size = 11, weight = 400): number {
  if (widths.size > 5000) widths.clear();
  const key = `${weight} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = `${weight} 11px Inter, system-ui, sans-serif`;
    width = ruler.measureText(text).width;
    widths.set(key, width);
  }
  return (width * size) / 11;
}

/** Many names start alike, so one that has room for it keeps its last word or third too. */
export function shorten(text: string, width: number, size = 11): string {
  const line = (text.length > 200 ? text.slice(0, 140) + text.slice(-60) : text).replace(
    /\s+/g,
    ' ',
  );
  const whole = textWidth(line, size);
  if (whole <= width) return line;
  const letters = [...line];
  const lastWord = letters.length - 1 - letters.lastIndexOf(' ');
  const keeping = (count: number) => {
    const tail =
      count < 9 ? 0 : lastWord > 2 && lastWord <= count / 2 ? lastWord : Math.floor(count / 3);
    const [start, end] = [letters.slice(0, count - tail), letters.slice(letters.length - tail)];
    return `${start.join('').trimEnd()}…${end.join('').trimStart()}`;
  };
  let count = Math.max(1, Math.floor((letters.length * width) / whole));
  while (count > 1 && textWidth(keeping(count), size) > width) count--;
  return keeping(count);
}
