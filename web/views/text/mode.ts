import { html, nothing } from 'lit';
import { wordRemark } from '../../messages/remark';
import { textWords } from '../../messages/text';
import { openDocuments, splitOf } from '../../state/documents';
import { TextWorkspace } from '../../state/text-workspace';
import type { ModeView, Page } from '../page';
import { layersField } from '../setting-fields';
import { sliderPanel } from '../slider-panel';
import { addStyles } from '../styles';
import { field, menu, select } from '../widgets';
import { textExports } from './exports';
import { documentsMap } from './map';
import { searchPanel } from './search';
import { termsPanel } from './terms';
import styles from './text.css?inline';

addStyles(styles);

const COMMON_SHARES = [1, 0.5, 0.25, 0.1, 0.05];

function commonWords(page: Page) {
  const t = textWords(page.words);
  const { common = 1 } = page.current;
  const choices = [...new Set([...COMMON_SHARES, common])].map((share): [string, string] => [
    String(share),
    share === 1 ? t.keepAll : t.leaveOut(share),
  ]);
  const choose = (share: string) => page.set({ common: Number(share) });
  return field(t.commonWords, select(t.commonWords, String(common), choices, choose), t.commonHint);
}

function spectrumPanel(page: Page, { k, result: { spectrum } }: TextWorkspace) {
  const lead = textWords(page.words).spectrum(k, spectrum.squaresKept[k] ?? 0);
  return sliderPanel(page, { k, most: spectrum.weights.length, spectrum, lead });
}

export const textMode: ModeView<TextWorkspace> = {
  accept: '.txt,.md,.csv,.tsv,.xlsx,text/*',

  async open(source, app, settings, call) {
    const texts = await openDocuments(source, call);
    return new TextWorkspace(texts, splitOf(source.files), app).start(settings, call);
  },

  summary({ words }, { texts: { summary }, result, splitBy }) {
    const t = textWords(words);
    const size = t.summary(summary.documents, result.sizes.columns);
    if (splitBy === 'rows') return size;
    const notes = summary.notes.map((note) => wordRemark(words.remarks, note));
    return [size, t.splitBy[splitBy], ...notes].join(' ');
  },

  read: ({ texts: { reading, summary } }) => (reading ? [{ reading, notes: summary.notes }] : []),

  controls: (page) =>
    menu(
      page,
      'settings',
      page.words.page.settings,
      () => [
        page.shows('common') ? commonWords(page) : nothing,
        layersField(page, textWords(page.words).layersHint),
      ],
      'right',
    ),

  panels: (page, workspace) => html`
    ${spectrumPanel(page, workspace)}
    <div class="documents">
      ${searchPanel(page, workspace)}${termsPanel(page, workspace)}${documentsMap(page, workspace)}
    </div>`,

  exports: textExports,
};
