import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import type { LongCall } from '../../engine';
import { chartsIn, pngBlob, svgBlob, titleOf } from '../../export/chart-image';
import { linksOf } from '../../export/links';
import { pageBlob, scormBlob } from '../../export/pages';
import { settingsToPassOn } from '../../export/passed-on';
import { rewritten } from '../../export/ratings-source';
import { MOST_STORED_BYTES, type Snapshot } from '../../export/stored';
import type { Source } from '../../state/workspace';
import { progressNotice } from '../notices';
import type { Page } from '../page';
import { addStyles } from '../styles';
import { SHARING } from './button';
import { codeSection, ratingsOffers } from './ratings';
import styles from './share.css?inline';
import { Refusal, Sharing } from './sharing';

addStyles(styles);

const ANONYMOUS = 'share-anonymous';

const notice = (text: string) => html`<p class="notice">${text}</p>`;

/** A section whose content is made only once it is open. */
function folded({ page }: Sharing, name: string, title: string, content: () => unknown) {
  const key = `share-${name}`;
  const open = page.toggles.has(key);
  return html`<h3><button class="drops" aria-expanded=${open} @click=${() => page.toggle(key)}>${title}</button></h3>
    ${open ? content() : nothing}`;
}

function linkSection(sharing: Sharing, root: ShadowRoot) {
  const { page, t } = sharing;
  const { link, script, iframe, ...facts } = linksOf(page, root.host.hasAttribute('standalone'));
  if (!link || !iframe) return notice(t.noSite);
  return html`${sharing.copyable(t.link, link, link.length > 40 ? 2 : 1)}
    ${(['local', 'lacksData', 'lacksLesson'] as const).filter((fact) => facts[fact]).map((fact) => notice(t[fact]))}
    ${folded(sharing, 'embed', t.embed, () => [
      script && sharing.copyable(t.scriptCode, script, 3),
      sharing.copyable(t.iframeCode, iframe, 3),
    ])}`;
}

function pagesSection(sharing: Sharing, source: Source) {
  const { page, t, ratings } = sharing;
  const anonymous = !!ratings && page.toggles.has(ANONYMOUS);
  // A file's name may say whose ratings it holds.
  const name = anonymous ? 'ratings' : sharing.stem;
  const snapshot = async (call: LongCall): Promise<Snapshot> => {
    const whole = { source, settings: settingsToPassOn(page), lesson: page.customLesson };
    const data =
      ratings && (anonymous || source.origin !== 'example')
        ? await rewritten(ratings, whole, { name, anonymous }, call)
        : whole;
    if (data.source.files.reduce((bytes, file) => bytes + file.size, 0) > MOST_STORED_BYTES) {
      throw new Refusal(t.tooLarge(MOST_STORED_BYTES / 1e6));
    }
    return data;
  };
  const offline = async (call: LongCall) => pageBlob(await snapshot(call), call.signal);
  const scorm = async (call: LongCall) =>
    scormBlob(await snapshot(call), `Strata: ${name}`, call.signal);
  return html`<h3>${t.pages}</h3>
    <p>${ratings ? t.holdsRatings : t.holdsFiles}</p>
    ${ratings ? sharing.checkbox(t.anonymous, ANONYMOUS) : nothing}
    <ul class="offers">${[
      { name: 'strata.html', title: t.offline, about: t.offlineAbout, file: offline },
      { name: 'scorm.zip', title: t.scorm, about: t.scormAbout, file: scorm },
    ].map((offer) => sharing.item(offer, `${name}-${offer.name}`))}</ul>`;
}

async function tablesSection(sharing: Sharing) {
  const { page, t, ratings } = sharing;
  const offers = ratings
    ? ratingsOffers(sharing, ratings)
    : await page.opened?.mode.exports?.(page, page.opened.workspace);
  if (!offers?.length) return nothing;
  return html`<h3>${t.tables}</h3><ul class="offers">${offers.map((offer) => sharing.item(offer))}</ul>`;
}

function chartList(sharing: Sharing, root: ShadowRoot) {
  return html`<ul class="charts">${chartsIn(root).map((chart) => {
    const title = titleOf(chart);
    const name = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60);
    const button = (kind: string, make: (chart: HTMLElement) => Blob | Promise<Blob>) =>
      html`<button class="small" aria-label="${kind}: ${title}"
        @click=${() => sharing.save({ name: `${name}.${kind.toLowerCase()}`, title, file: () => make(chart) })}>${kind}</button>`;
    return html`<li><span>${title}</span>${button('SVG', svgBlob)}${button('PNG', pngBlob)}</li>`;
  })}</ul>`;
}

function content(sharing: Sharing, root: ShadowRoot) {
  const { page, t, ratings, fitting } = sharing;
  if (!page.opened) return nothing;
  const { source, workspace } = page.opened;
  return html`${linkSection(sharing, root)} ${fitting ? notice(t.fitting) : nothing}
    ${pagesSection(sharing, source)}
    ${guard([workspace.drawn, page.words, fitting], () => until(tablesSection(sharing)))}
    ${folded(sharing, 'charts', t.charts, () => chartList(sharing, root))}
    ${ratings ? folded(sharing, 'code', t.code, () => codeSection(sharing, ratings)) : nothing}`;
}

interface Open {
  sharing: Sharing;
  /** Known once the dialog is in the page. */
  root?: ShadowRoot;
  mounted(dialog?: Element): void;
}

const dialogs = new WeakMap<Page, Open>();

function opening(page: Page): Open {
  const open: Open = {
    sharing: new Sharing(page),
    mounted: (dialog) =>
      queueMicrotask(() => {
        if (!(dialog instanceof HTMLDialogElement) || !dialog.isConnected || dialog.open) return;
        open.root = dialog.getRootNode() as ShadowRoot;
        dialog.showModal();
        page.changed();
      }),
  };
  dialogs.set(page, open);
  return open;
}

export function shareDialog(page: Page) {
  const t = page.words.page;
  const { sharing, root, mounted } = dialogs.get(page) ?? opening(page);
  const closed = () => {
    sharing.status = '';
    page.toggle(SHARING, false);
  };
  return html`<dialog class="share" closedby="any" aria-label=${t.share} ${ref(mounted)} @close=${closed}>
    <div class="row"><h2>${t.share}</h2><button class="small"
      @click=${({ target }: { target: Element }) => target.closest('dialog')?.close()}>${t.close}</button></div>
    <div class="sections">${root && content(sharing, root)}</div>
    ${progressNotice(page)}
    <p role="status" class=${sharing.failed ? 'notice' : 'quiet'}>${sharing.status}</p>
  </dialog>`;
}
