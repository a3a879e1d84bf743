import { html, LitElement, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { define } from '../charts/chart';
import { Latest } from '../state/latest';

export interface Match {
  name: string;
  /** Says what kind of thing it is, where a search finds several kinds. */
  kind?: string | undefined;
  choose(): void;
}

export interface Search {
  label: string;
  /** What is chosen now. */
  value: string;
  noMatch: string;
  find(query: string): Promise<Match[]>;
}

let boxes = 0;

/** A combo box over a list too long to send to the page. */
class SearchBox extends LitElement {
  static override properties = {
    search: { attribute: false },
    found: { state: true },
    active: { state: true },
  };
  declare search: Search;
  private found: Match[] | null = null;
  private active = 0;
  private typed: string | null = null;
  /** Enter came before the matches did. */
  private takeFirst = false;
  private waiting = false;
  private readonly listId = `matches-${boxes++}`;
  private readonly finding = new Latest<Match[]>(
    (matches) => {
      Object.assign(this, { found: matches, active: 0, waiting: false });
      if (this.takeFirst) this.choose(matches[0]);
    },
    () => this.close(),
  );

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render() {
    const { label, value, noMatch } = this.search;
    const { found: matches, listId } = this;
    return html`
      <input type="text" role="combobox" autocomplete="off" spellcheck="false" aria-label=${label} placeholder=${label}
        aria-autocomplete="list" aria-expanded=${!!matches?.length} aria-controls=${listId}
        aria-activedescendant=${matches?.length ? `${listId}-${this.active}` : nothing}
        .value=${live(this.typed ?? value)} @focus=${this.opened} @click=${this.opened} @blur=${this.close}
        @input=${({ target }: { target: HTMLInputElement }) => this.find(target.value)} @keydown=${this.key}>
      <ul class="dropped left" id=${listId} role="listbox" aria-label=${label} ?hidden=${!matches?.length}
        @mousedown=${(event: Event) => event.preventDefault()}>
        ${matches?.map(
          (
            match,
            index,
          ) => html`<li id="${listId}-${index}" role="option" aria-selected=${index === this.active}
            @click=${() => this.choose(match)}>${match.name}${match.kind ? html` <small>${match.kind}</small>` : nothing}</li>`,
        )}
      </ul>
      ${matches?.length === 0 ? html`<p class="dropped left quiet" role="status">${noMatch}</p>` : nothing}`;
  }

  private opened({ target }: { target: HTMLInputElement }): void {
    if (this.found || this.waiting) return;
    target.select();
    this.find(null);
  }

  private find(typed: string | null): void {
    Object.assign(this, { typed, waiting: true, takeFirst: false });
    this.finding.ask(() => this.search.find(typed?.trim() ?? ''));
  }

  private key(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const count = this.found?.length ?? 0;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && count > 0) this.active = (this.active + by + count) % count;
    else if (by) this.find(this.typed);
    else if (event.key === 'Enter' && this.waiting) this.takeFirst = true;
    else if (event.key === 'Enter') this.choose(this.found?.[this.active]);
    else if (event.key === 'Escape') this.close();
    else return;
    event.preventDefault();
  }

  private choose(match: Match | undefined): void {
    if (!match) return;
    match.choose();
    this.close();
  }

  private close(): void {
    this.finding.forget();
    Object.assign(this, { found: null, typed: null, waiting: false, takeFirst: false });
    this.requestUpdate();
  }
}

define('strata-search', SearchBox);

export const searchBox = (search: Search) =>
  html`<strata-search .search=${search}></strata-search>`;
