// Any chart on the page, as a picture that stands alone: with its title, its key and its own colours.
import { shorten, textWidth } from '../charts/chart';
import { xmlCharacters } from './xml';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 14;
const LINE = 18;
/** Pixels of a PNG, or of large cells inside an SVG, for each pixel on screen. */
const SHARPNESS = 3;
const STYLES = [
  ...['fill', 'fill-opacity', 'opacity', 'display', 'visibility', 'overflow', 'paint-order'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'stroke-linecap'],
  ...['stroke-linejoin', 'font-size', 'font-weight', 'text-anchor', 'dominant-baseline'],
];

type Attributes = Record<string, string | number>;

function node(name: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

const textOf = (element: Element | null | undefined) =>
  element?.textContent?.replace(/\s+/g, ' ').trim() ?? '';

export function chartsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('.chart')].filter(
    (chart) => chart.clientWidth > 0 && chart.querySelector('svg, canvas'),
  );
}

export function titleOf(chart: Element): string {
  const caption = chart.closest('figure')?.querySelector('figcaption');
  const panel = chart.closest('section')?.getAttribute('aria-label');
  return [panel, textOf(caption?.querySelector('b') ?? caption)].filter(Boolean).join(' – ');
}

/** A copy that needs no style sheet. */
function resolved(original: Element): Element {
  const style = getComputedStyle(original);
  const own = [...original.attributes].filter(
    ({ name }) => !/^(class|style|aria-|role)/.test(name),
  );
  const attributes = [
    ...own.map(({ name, value }) => [name, value]),
    ...STYLES.map((name) => [name, style.getPropertyValue(name)]),
  ];
  const children = [...original.childNodes].flatMap((child): (Element | string)[] =>
    child instanceof Element ? [resolved(child)] : child instanceof Text ? [child.data] : [],
  );
  return node(original.localName, Object.fromEntries(attributes), ...children);
}

function canvasImage(
  canvas: HTMLCanvasElement,
  box: Attributes & { width: number; height: number },
) {
  const { imageRendering, objectFit } = getComputedStyle(canvas);
  const [across, down] = [box.width / canvas.width, box.height / canvas.height];
  const fit = Math.min(across, down);
  const zooms = objectFit === 'contain' ? [fit, fit] : [across, down];
  // Some viewers would blur a heat map's large cells if they enlarged them. Small ones are slow to enlarge.
  const [wider = 1, taller = 1] = zooms.map((zoom) =>
    imageRendering !== 'auto' && zoom > 2 ? Math.ceil(zoom * SHARPNESS) : 1,
  );
  const [width, height] = [canvas.width * wider, canvas.height * taller];
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const context = copy.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, width, height);
  return node('image', {
    ...box,
    href: copy.toDataURL(),
    'image-rendering': imageRendering,
    preserveAspectRatio: objectFit === 'contain' ? 'xMidYMid' : 'none',
  });
}

function drawing(chart: HTMLElement): Element[] {
  const frame = chart.getBoundingClientRect();
  // A slide show may scale the element.
  const scale = frame.width / chart.offsetWidth;
  return [...chart.querySelectorAll('canvas, svg:not(svg svg)')].flatMap((part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const box = {
      x: (left - frame.left) / scale,
      y: (top - frame.top) / scale,
      width: width / scale,
      height: height / scale,
    };
    if (part instanceof HTMLCanvasElement) {
      return part.width * part.height * width * height > 0 ? canvasImage(part, box) : [];
    }
    // An outer svg's box on screen is its own, whatever overflows it.
    const copy = resolved(part);
    for (const [name, value] of Object.entries(box)) copy.setAttribute(name, String(value));
    return copy;
  });
}

/** The figure's colour scale: a strip of colours between two numbers, then what they measure. */
function scaleLines(chart: Element): Element[][] {
  const scale = chart.closest('figure')?.querySelector('.scale');
  const strip = scale?.querySelector('i');
  const colours = strip && getComputedStyle(strip).backgroundImage.match(/rgba?\([^)]*\)/g);
  if (!scale || !colours) return [];
  const nodes = [...scale.childNodes];
  const [low = '', high = ''] = [
    nodes.slice(0, nodes.indexOf(strip)),
    nodes.slice(nodes.indexOf(strip)),
  ].map((some) =>
    some
      .map((one) => (one instanceof Comment ? '' : one.textContent))
      .join('')
      .trim(),
  );
  const stops = colours.map((colour, index) =>
    node('stop', { offset: index / (colours.length - 1), 'stop-color': colour }),
  );
  const x = textWidth(low) + 6;
  const strips = [
    node('linearGradient', { id: 'scale' }, ...stops),
    node('text', {}, low),
    node('rect', { x, y: -9, width: 96, height: 10, fill: 'url(#scale)' }),
    node('text', { x: x + 102 }, high),
  ];
  const meaning = scale.getAttribute('title');
  return meaning ? [strips, [node('text', {}, meaning)]] : [strips];
}

function keyLines(chart: Element): Element[][] {
  return [...(chart.closest('section')?.querySelectorAll('.keys li') ?? [])].map((key) => {
    const mark = getComputedStyle(key, '::before');
    const dashes = mark.borderTopStyle === 'solid' ? 'none' : '2 2';
    const shape =
      Number.parseFloat(mark.borderTopWidth) > 0
        ? node('path', {
            d: 'M0 -4h10',
            stroke: mark.borderTopColor,
            'stroke-width': 2,
            'stroke-dasharray': dashes,
          })
        : node('rect', {
            y: -8,
            width: 8,
            height: 8,
            rx: mark.borderRadius === '50%' ? 4 : 0,
            fill: mark.backgroundColor,
          });
    return [shape, node('text', { x: 15 }, textOf(key))];
  });
}

function picture(chart: HTMLElement) {
  const style = getComputedStyle(chart);
  const title = shorten(titleOf(chart), 900, 14);
  const axes = chart.dataset.axes ? [[node('text', {}, chart.dataset.axes)]] : [];
  const lines = [...axes, ...scaleLines(chart), ...keyLines(chart)];
  const widest = Math.max(
    chart.clientWidth,
    textWidth(title, 14, 700),
    ...lines.map((line) => 15 + textWidth(textOf(line.at(-1)))),
  );
  const top = MARGIN + LINE + 6;
  const bottom = top + chart.clientHeight;
  const width = Math.ceil(widest) + 2 * MARGIN;
  const height = bottom + LINE * lines.length + MARGIN;
  const at = (y: number) => ({ transform: `translate(${MARGIN} ${y})` });
  const root = node(
    'svg',
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: style.color,
      'font-family': style.fontFamily,
      'font-size': 11,
    },
    node('title', {}, title),
    node('rect', { width, height, fill: style.getPropertyValue('--panel') }),
    node('text', { ...at(MARGIN + 12), 'font-size': 14, 'font-weight': 700 }, title),
    node('g', at(top), ...drawing(chart)),
    ...lines.map((line, index) => node('g', at(bottom + LINE * (index + 1)), ...line)),
  );
  return { width, height, markup: xmlCharacters(new XMLSerializer().serializeToString(root)) };
}

export function svgBlob(chart: HTMLElement): Blob {
  return new Blob([picture(chart).markup], { type: 'image/svg+xml' });
}

export async function pngBlob(chart: HTMLElement): Promise<Blob> {
  const { width, height, markup } = picture(chart);
  const image = new Image();
  // Unlike a blob's address, this leaves the canvas readable in a page with no origin.
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
