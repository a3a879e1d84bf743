// Defines <strata-svd>.
import { LitElement, type PropertyValues } from 'lit';
import { define } from './charts/chart';
import { followAddress, readFragment } from './state/address';
import { App } from './state/app';
import { parseSettings, SETTING_NAMES, type SettingName, whereSet } from './state/settings';
import type { Drawn } from './state/workspace';
import { loadMode } from './views/modes';
import type { Page } from './views/page';
import { acceptPastes } from './views/reading/paste';
import { acceptDrops, shell } from './views/shell';
import { addStyles, sheet } from './views/styles';
import baseStyles from './views/styles/base.css?inline';
import chartStyles from './views/styles/charts.css?inline';
import layoutStyles from './views/styles/layout.css?inline';
import { closeMenus } from './views/widgets';

addStyles(baseStyles, layoutStyles, chartStyles);

/** Its attributes are the settings. With `standalone`, it also keeps them in the page's address. */
export class StrataElement extends LitElement {
  static override styles = sheet;
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter must run for this class
    return [...super.observedAttributes, ...SETTING_NAMES];
  }

  /** @internal */
  readonly page: Page = Object.assign(new App(loadMode), { theme: 'light' as const });
  private readonly prefersDark = matchMedia('(prefers-color-scheme: dark)');
  private readonly changedAttributes = new Set<SettingName>();
  private running: AbortController | undefined;
  private announced: Drawn | null = null;

  constructor() {
    super();
    this.page.addEventListener('change', () => this.requestUpdate());
    this.page.addEventListener('problem', (event) =>
      this.emit('strata-error', (event as CustomEvent).detail),
    );
    acceptDrops(this.page, this);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // They take effect together, so that setting several fits once.
    this.changedAttributes.add(name as SettingName);
    queueMicrotask(() => this.running && this.readAttributes());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.running) return;
    this.running = new AbortController();
    const { signal } = this.running;
    const { page } = this;
    this.readAttributes();
    this.prefersDark.addEventListener('change', () => page.changed(), { signal });
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(type, (event) => closeMenus(page, event), { signal });
      this.renderRoot.addEventListener(type, (event) => closeMenus(page, event), { signal });
    }
    acceptPastes(page, this, signal);
    if (this.hasAttribute('standalone')) {
      this.startAlone(signal).catch((error) => page.fail(error));
    } else this.startWhenVisible(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is being moved is back by then.
    setTimeout(() => {
      if (this.isConnected || !this.running) return;
      this.running.abort();
      this.running = undefined;
      this.page.stop();
    });
  }

  protected override willUpdate(): void {
    const { theme = 'auto' } = this.page.settings;
    this.page.theme = theme === 'auto' ? (this.prefersDark.matches ? 'dark' : 'light') : theme;
  }

  /** If the control in focus goes away, the focus stays near it and does not drop to the page's top. */
  protected override update(changed: PropertyValues): void {
    const around: Element[] = [];
    for (let node = this.shadowRoot?.activeElement; node; node = node.parentElement)
      around.push(node);
    super.update(changed);
    if (around[0]?.isConnected !== false || this.shadowRoot?.activeElement) return;
    around
      .flatMap((node) => (node.isConnected && node.querySelector('button')) || [])[0]
      ?.focus({ preventScroll: true });
  }

  protected override render() {
    return shell(this.page);
  }

  protected override async updated(changed: PropertyValues): Promise<void> {
    super.updated(changed);
    const drawn = this.page.opened?.workspace.drawn;
    if (!drawn || drawn === this.announced) return;
    this.announced = drawn;
    const charts = this.renderRoot.querySelectorAll<LitElement>('.chart');
    await Promise.all([...charts].map((chart) => chart.updateComplete));
    this.emit('strata-change', drawn);
  }

  private readAttributes(): void {
    const names = [...this.changedAttributes];
    if (names.length === 0) return;
    this.changedAttributes.clear();
    const { page } = this;
    page.set(
      parseSettings(
        (name) => this.getAttribute(name),
        (fault) => page.fail(fault),
        names,
      ),
    );
  }

  private async startAlone(signal: AbortSignal): Promise<void> {
    const { page } = this;
    const fail = (fault: unknown) => page.fail(fault);
    const linked = whereSet(readFragment(location.hash, fail));
    followAddress(page, signal);
    if (parent !== window) {
      import('./views/framed').then(({ reportHeight }) => reportHeight(page, signal), fail);
    }
    // An exported page holds its state inside the element.
    const stored = this.querySelector('script[type="application/json"]')?.textContent;
    if (stored) return (await import('./export/reopen')).reopen(page, stored, linked);
    page.set(linked);
    page.start();
  }

  private startWhenVisible(signal: AbortSignal): void {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        this.page.start();
      },
      { rootMargin: '200px' },
    );
    observer.observe(this);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  private emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

define('strata-svd', StrataElement);
