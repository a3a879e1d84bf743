import type { Rich } from '../../messages/rich';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { sliderPanel } from '../slider-panel';

function lead({ words }: Page, { model, view }: RatingsWorkspace): Rich {
  const t = words.ratings;
  if (model.round !== null) return t.draft(model.round);
  const { plateauAfter, weights } = view.spectrum;
  if (model.nests && !weights.some((weight) => weight > 0)) return t.noLayers;
  const plateau = model.nests && plateauAfter > 0 ? t.plateau(plateauAfter) : [];
  if (model.bestBy === 'spectrum') return [...plateau, ...t.noBestK];
  if (model.bestK === 0) return [...plateau, ...t.noLayerHelps];
  if (!view.clearGain) return t.noClearGain(model.bestK);
  return [...plateau, ...t.bestK[model.bestBy](model.bestK)];
}

export function spectrumPanel(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { model, view, fit } = workspace;
  const { bestK, bestBy, curve } = model;
  const figure = curve[bestK] ?? null;
  const plateau = model.nests ? view.spectrum.plateauAfter : 0;
  return sliderPanel(page, {
    k: workspace.k,
    most: model.layerCount,
    spectrum: view.spectrum,
    lead: lead(page, workspace),
    curve,
    curveName: bestBy === 'spectrum' ? undefined : t.curves[bestBy],
    faintCurve: bestBy === 'rmse' && fit.model === model ? fit.trainingErrors : [],
    faintCurveName: t.curves.training,
    best:
      figure === null || bestBy === 'spectrum'
        ? null
        : { k: bestK, text: t.bestFigure[bestBy](figure) },
    cuts: plateau > 0 ? [{ k: plateau, text: t.plateauMark }] : [],
  });
}
