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
    this.width = this.clientWidth;
    this.height = this.clientHeight;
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

/** About how wide a chart's text is, in pixels, without a layout. CJK characters are square. */
export function textWidth(text: string, size = 11): number {
  return [...text].reduce((width, letter) => width + (letter > '\u2e7f' ? 1 : 0.56), 0) * size;
}

export function shorten(text: string, width: number, size = 11): string {
  const letters = [...text.slice(0, 80).replace(/\s+/g, ' ')];
  if (textWidth(letters.join(''), size) <= width) return letters.join('');
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('')}…`;
}
