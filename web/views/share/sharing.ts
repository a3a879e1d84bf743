// The state of an open "Share or export" dialog, and the pieces that its sections are made of.
import { html, nothing } from 'lit';
import { StrataError } from '../../engine';
import { csvBlob } from '../../export/csv';
import type { Offer } from '../../export/offer';
import { wordRemark } from '../../messages/remark';
import { type ShareWords, shareWords } from '../../messages/share';
import { RatingsWorkspace } from '../../state/ratings-workspace';
import { Slot } from '../../state/tasks';
import type { Page } from '../page';
import { download } from '../widgets';

/** A refusal that is worded already. */
export class Refusal extends Error {}

export class Sharing {
  /** What was last done, or what went wrong. */
  status = '';
  failed = false;
  private readonly saving = new Slot();

  constructor(readonly page: Page) {}

  get t(): ShareWords {
    return shareWords(this.page.words);
  }

  get ratings(): RatingsWorkspace | undefined {
    const workspace = this.page.opened?.workspace;
    return workspace instanceof RatingsWorkspace ? workspace : undefined;
  }

  /** The model on screen is about to be replaced. */
  get fitting(): boolean {
    return this.ratings?.fit.isCurrent === false;
  }

  /** The open file's name, to start the name of each export. */
  get stem(): string {
    const name = this.page.opened?.source.files[0]?.name.replace(/\.[^.]*$/, '') ?? '';
    return (
      [...name.replace(/[^\p{L}\p{N}_]+/gu, '-')].slice(0, 60).join('').replace(/^-|-$/g, '') ||
      'strata'
    );
  }

  async save(offer: Offer, name = `${this.stem}-${offer.name}`): Promise<void> {
    const { page, t } = this;
    const controller = this.saving.next();
    this.say('');
    try {
      const blob = await page.tasks.run(
        () => t.preparing(name),
        controller,
        async (call) =>
          'rows' in offer ? csvBlob(await offer.rows(call), call.signal) : offer.file(call),
      );
      controller.signal.throwIfAborted();
      download(new File([blob], name, { type: blob.type }));
      this.say(t.saved(name));
    } catch (error) {
      if (controller.signal.aborted) return;
      if (error instanceof StrataError)
        this.say(wordRemark(page.words.remarks, error.remark), true);
      else this.say(error instanceof Refusal ? error.message : t.failed(String(error)), true);
    }
  }

  say(status: string, failed = false): void {
    Object.assign(this, { status, failed });
    this.page.changed();
  }

  item(offer: Offer, name?: string) {
    return html`<li><button class="item" aria-label=${offer.title} aria-description=${offer.about ?? nothing}
      ?disabled=${this.fitting} @click=${() => this.save(offer, name)}>
      <b>${offer.title}</b>${offer.about ? html`<small>${offer.about}</small>` : nothing}
    </button></li>`;
  }

  checkbox(label: string, toggle: string, forced = false) {
    const { page } = this;
    return html`<label class="inline"><input type="checkbox" ?disabled=${forced}
      .checked=${forced || page.toggles.has(toggle)} @change=${() => page.toggle(toggle)}><span>${label}</span></label>`;
  }

  /** A box of text with a button that copies it. */
  copyable(label: string, text: string, rows: number, more: unknown = nothing) {
    const { t } = this;
    const copy = async ({ target }: { target: Element }) => {
      try {
        await navigator.clipboard.writeText(text);
        this.say(t.copied);
      } catch {
        // Frames and plain HTTP are often denied the clipboard.
        target.closest('.copyable')?.querySelector('textarea')?.select();
        this.say(t.copyByHand);
      }
    };
    return html`<div class="copyable">
      <span class="row"><b>${label}</b><button class="small" aria-label="${t.copy}: ${label}" @click=${copy}>${t.copy}</button>${more}</span>
      <textarea readonly wrap=${rows > 4 ? 'off' : 'soft'} rows=${rows} aria-label=${label} .value=${text}></textarea>
    </div>`;
  }
}
