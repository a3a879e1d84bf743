import { html } from 'lit';
import { openImage } from '../../engine/image';
import { imageWords } from '../../messages/image';
import { wordRemark } from '../../messages/remark';
import { ImageWorkspace } from '../../state/image-workspace';
import { decodePhoto } from '../../state/photo';
import type { ModeView } from '../page';
import { layersField, seedField } from '../setting-fields';
import { addStyles } from '../styles';
import { menu } from '../widgets';
import { imageExports } from './exports';
import { keptPanel, noisePanel, spectrumPanel, storagePanel } from './figures';
import styles from './image.css?inline';
import { layerPanel, picturesPanel } from './pictures';

addStyles(styles);

const sizeOf = ({ width, height }: { width: number; height: number }) => `${width} × ${height}`;

export const imageMode: ModeView<ImageWorkspace> = {
  accept: 'image/*',

  async open({ files }, app, settings, call) {
    const { pixels, scaledFrom } = await decodePhoto(files);
    return new ImageWorkspace(await openImage(pixels), scaledFrom, app).start(settings, call);
  },

  summary({ words }, { image: { summary }, scaledFrom }) {
    const t = imageWords(words);
    return [
      t.summary(sizeOf(summary), summary.channels),
      ...(scaledFrom ? [t.scaledDown(sizeOf(scaledFrom))] : []),
      ...summary.notes.map((note) => wordRemark(words.remarks, note)),
    ].join(' ');
  },

  controls: (page) =>
    menu(
      page,
      'settings',
      page.words.page.settings,
      () => [seedField(page), layersField(page, imageWords(page.words).layersHint)],
      'right',
    ),

  panels: (page, workspace) => html`
    ${spectrumPanel(page, workspace)}
    <div class="pictures">${picturesPanel(page, workspace)}${layerPanel(page, workspace)}</div>
    <div class="figures">
      ${storagePanel(page, workspace)}${keptPanel(page, workspace)}${noisePanel(page, workspace)}
    </div>`,

  exports: imageExports,
};
