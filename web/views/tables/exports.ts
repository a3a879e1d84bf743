import type { Measure } from '../../engine/decomposition-types';
import type { Side } from '../../engine/view-types';
import { layerRows, rebuiltRows, spectrumRows } from '../../export/layers';
import type { Offer } from '../../export/offer';
import { tableWords } from '../../messages/tables';
import type { TablesWorkspace } from '../../state/table-workspaces';
import type { Page } from '../page';

export function tableExports(
  { words }: Page,
  { result, k }: TablesWorkspace,
  sides: Record<Side, string> = tableWords(words).sides,
  measures: Measure[] = ['coordinates', 'contributions', 'cos2'],
  ofLayers: Record<string, number[]> = {},
): Offer[] {
  const t = tableWords(words).exports;
  const layers = Math.max(1, k);
  const measured = (what: Measure, side: Side): Offer => ({
    name: `${what}-${side}.csv`,
    title: t.of(t[what], sides[side]),
    about: t.onLayers(layers),
    rows: () => layerRows(result.sizes[side], layers, (part) => result[what](side, layers, part)),
  });
  return [
    { name: 'spectrum.csv', title: t.spectrum, rows: () => spectrumRows(result, ofLayers) },
    { name: 'reconstruction.csv', title: t.reconstruction(k), rows: () => rebuiltRows(result, k) },
    ...measures.flatMap((what) => [measured(what, 'rows'), measured(what, 'columns')]),
  ];
}
