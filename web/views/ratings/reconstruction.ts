import { nothing } from 'lit';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import { heatPanel } from '../heat-panel';
import type { Page } from '../page';
import { control, toggleButton } from '../widgets';
import { describeLayer } from './layer-ends';

export function reconstructionPanel(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { view, model, viewport, cell, fit, ratings } = workspace;
  const { heat, k } = view;
  if (!heat) return nothing;
  const { min, max, purchases } = ratings.summary;
  const centred = heat.rowShifts.some((shift) => shift !== 0);
  const training = fit.model === model ? (fit.trainingErrors[k] ?? null) : null;
  return heatPanel(page, {
    heat,
    viewport,
    lead: heat.alone
      ? describeLayer(page, view, heat.alone.layer)
      : t.kept(k, view.evaluation.squaresKept, view.evaluation.weightsKept, training),
    titles: {
      observed: purchases ? t.thePurchases : t.theRatings,
      rebuilt: page.words.page.rebuiltFrom(k),
      residual: page.words.page.whatIsLeft,
    },
    sides: { rows: t.customers, columns: t.products },
    scale: centred ? t.scales.centred : t.scales.raw,
    restore(tile, value, rowBin) {
      if (tile === 'residual') return value;
      const rating = value + (heat.rowShifts[rowBin] ?? 0);
      // Uncentred, the cells are the factorisation's own, as a textbook prints them.
      return tile === 'rebuilt' && centred ? Math.max(min, Math.min(max, rating)) : rating;
    },
    cell: viewport.cursor && cell && t.cell(cell),
    selected: {
      rows: page.current.customer ? view.person.place : null,
      columns: view.product?.place,
    },
    pick() {
      if (!cell) return;
      workspace.select('rows', cell.customer.id);
      workspace.select('columns', cell.product.id);
    },
    tools: control(page, 'themes', () => {
      const shown = workspace.describes(model);
      return toggleButton(t.themes.open, shown, () => workspace.change({ themes: !shown }));
    }),
    showAlone: (alone) => workspace.change({ alone }),
  });
}
