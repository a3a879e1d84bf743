import { html } from 'lit';
import { openRatings } from '../../engine';
import { RatingsWorkspace } from '../../state/ratings-workspace';
import { onDemand } from '../on-demand';
import type { ModeView } from '../page';
import { addStyles } from '../styles';
import { TABLE_FILES } from '../widgets';
import { COMPARE, ratingsControls } from './controls';
import { quartilesPanel } from './quartiles';
import styles from './ratings.css?inline';
import { recommendationsPanel } from './recommendations';
import { reconstructionPanel } from './reconstruction';
import { spectrumPanel } from './spectrum';
import { tasteMapPanel } from './taste-map';

addStyles(styles);

const compare = onDemand(() => import('./compare'));
const themes = onDemand(() => import('./themes'));
const newcomer = onDemand(() => import('./newcomer'));

export const ratingsMode: ModeView<RatingsWorkspace> = {
  accept: TABLE_FILES,

  async open({ files, reading, origin }, app, settings, call) {
    const ratings = await openRatings(files, { ...reading, ...call });
    const { method = 'svd', centre } = settings;
    const forRatings = method === 'svd' ? centre === 'customer' : method !== 'implicit';
    const unsuited =
      origin === 'user' && ratings.summary.purchases && forRatings
        ? { method: undefined, centre: undefined }
        : {};
    return new RatingsWorkspace(ratings, app, unsuited).start({ ...settings, ...unsuited }, call);
  },

  summary: ({ words }, { ratings, model }) => words.ratings.summary(ratings.summary, model.hidden),

  read: ({ ratings }) => [{ reading: ratings.reading, notes: ratings.summary.notes }],

  controls: ratingsControls,

  panels(page, workspace) {
    const comparing = page.toggles.has(COMPARE) || page.settings.views?.includes('compare');
    return html`
      ${spectrumPanel(page, workspace)}
      ${comparing ? compare(page)?.comparePanel(page, workspace) : null}
      ${workspace.describes(workspace.model) ? themes(page)?.themesPanel(page, workspace) : null}
      ${reconstructionPanel(page, workspace)}
      <div class="panels ${workspace.newcomer ? 'rating' : ''}">
        ${workspace.newcomer && newcomer(page)?.newcomerPanel(page, workspace)}
        ${recommendationsPanel(page, workspace)}
        ${quartilesPanel(page, workspace)}
        ${tasteMapPanel(page, workspace)}
      </div>`;
  },
};
