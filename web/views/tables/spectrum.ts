import type { Decomposition } from '../../engine';
import type { Axis } from '../../messages/en/tables';
import type { Rich } from '../../messages/rich';
import { type TableWords, tableWords } from '../../messages/tables';
import type { TablesWorkspace } from '../../state/table-workspaces';
import type { Page } from '../page';
import { sliderPanel } from '../slider-panel';

/** A layer, from 0, as the messages name it. */
export function axisOf({ spectrum }: Pick<Decomposition, 'spectrum'>, layer: number): Axis {
  const [before = 0, after = before] = spectrum.squaresKept.subarray(layer, layer + 2);
  return { layer: layer + 1, share: after - before };
}

/** `more` follows the share kept. Without it, the eigenvalue of layer k does. */
export function spectrumPanel(
  page: Page,
  { result, k }: TablesWorkspace,
  whole: Parameters<TableWords['kept']>[2],
  more?: Rich,
  figures: [name: string, values: number[]][] = [],
) {
  const t = tableWords(page.words);
  const { spectrum, eigenvalues } = result;
  const kept = spectrum.squaresKept[k];
  const last = more ?? (k > 0 ? t.eigenvalue(k, eigenvalues[k - 1] ?? 0) : []);
  return sliderPanel(page, {
    k,
    most: eigenvalues.length,
    spectrum,
    lead: kept === undefined ? t.nothingVaries : [...t.kept(k, kept, whole), ...last],
    figures: [[t.eigenvalues, eigenvalues], ...figures],
  });
}
