// Small pieces of template that every view uses.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { textWidth } from '../charts/chart';
import type { Rich } from '../messages/rich';
import type { Page } from './page';

export function sentence(parts: Rich | string) {
  return [parts]
    .flat()
    .map((part) => (typeof part === 'string' ? part : html`<b>${part.strong}</b>`));
}

/** A name on one line. It loses its middle where there is no room, since many names start alike. */
export function clipped(name: string, title = name) {
  const [, start = name, end = ''] = /^(.{8,}?)( .{4,9}|.{6})$/su.exec(name) ?? [];
  return html`<span class="clip" title=${title}><span .style=${`--end:${textWidth(end, 1.1)}em`}>${start}</span>${end}</span>`;
}

/** A control that the `hide` setting can leave out, and that a lesson can point at. */
export function control(page: Page, name: string, content: () => unknown) {
  return page.shows(name)
    ? html`<span class="control" data-control=${name}>${content()}</span>`
    : nothing;
}

export function select<T extends string>(
  label: string,
  value: T,
  options: [T, string][],
  choose: (value: T) => void,
) {
  const changed = (event: Event) => choose((event.target as HTMLSelectElement).value as T);
  return html`<select aria-label=${label} @change=${changed}>
    ${options.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
  </select>`;
}

export const optionsOf = <T extends string>(texts: Record<T, string>) =>
  Object.entries(texts) as [T, string][];

export function field(label: string, input: unknown, hint = '') {
  return html`<label class="field"><span>${label}</span>${input}${hint ? html`<small>${hint}</small>` : nothing}</label>`;
}

/** Keeps what is being typed until it is a valid number, and then passes it on. Empty is undefined. */
export function numberInput(
  label: string,
  value: number | undefined,
  { min, max, step }: { min?: number; max?: number; step: number | 'any' },
  choose: (value: number | undefined) => void,
) {
  const changed = ({ target }: { target: HTMLInputElement }) => {
    if (target.reportValidity()) choose(target.value === '' ? undefined : target.valueAsNumber);
  };
  return html`<input type="number" aria-label=${label} min=${min ?? nothing} max=${max ?? nothing} step=${step}
    .value=${String(value ?? '')} @change=${changed}>`;
}

export function toggleButton(text: string, pressed: boolean, toggle: () => void, label?: string) {
  return html`<button class="small" aria-pressed=${pressed} aria-label=${label ?? nothing} @click=${toggle}>${text}</button>`;
}

/** What the pickers of every mode over tables accept. */
export const TABLE_FILES = '.csv,.tsv,.txt,.dat,.data,.xlsx,text/csv,text/plain';

export function fileButton(
  text: string,
  {
    accept,
    multiple = false,
    primary = false,
  }: { accept: string | undefined; multiple?: boolean; primary?: boolean },
  choose: (files: [File, ...File[]]) => void,
) {
  const picked = ({ target }: { target: HTMLInputElement }) => {
    const [first, ...others] = target.files ?? [];
    // So that the same file, once mended, can be picked again.
    target.value = '';
    if (first) choose([first, ...others]);
  };
  return html`<label class="button ${primary ? 'primary' : ''}">${text}
    <input type="file" ?multiple=${multiple} accept=${accept ?? nothing} aria-label=${text} @change=${picked}>
  </label>`;
}

/** A button that drops a box of controls. Escape or a click elsewhere closes it. */
export function menu(
  page: Page,
  name: string,
  text: string,
  content: () => unknown,
  side: 'left' | 'right',
) {
  const key = `menu-${name}`;
  const open = page.toggles.has(key);
  const closeOnEscape = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.key !== 'Escape') return;
    page.toggle(key, false);
    event.currentTarget.querySelector('button')?.focus();
  };
  return control(
    page,
    name,
    () => html`<span class="menu" data-menu=${key} @keydown=${closeOnEscape}>
      <button class="drops" aria-expanded=${open} @click=${() => page.toggle(key)}>${text}</button>
      ${open ? html`<div class="dropped ${side}" role="group" aria-label=${text}>${content()}</div>` : nothing}
    </span>`,
  );
}

/** Closes every menu that the event did not happen in. */
export function closeMenus(page: Page, event?: Event): void {
  const inside = event?.composedPath().map((node) => (node as HTMLElement).dataset?.menu);
  for (const key of page.toggles) {
    if (key.startsWith('menu-') && !inside?.includes(key)) page.toggle(key, false);
  }
}

export function zoomButtons(
  page: Page,
  what: string,
  zoom: (factor: number, event: Event) => void,
) {
  const { zoomIn, zoomOut, zoomAll } = page.words.page;
  const button = (text: string, label: string, factor: number) =>
    html`<button class="small square" aria-label="${label}: ${what}" title=${label}
      @click=${(event: Event) => zoom(factor, event)}>${text}</button>`;
  return control(page, 'zoom', () => [
    button('+', zoomIn, 2),
    button('−', zoomOut, 0.5),
    button('↺', zoomAll, 0),
  ]);
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
