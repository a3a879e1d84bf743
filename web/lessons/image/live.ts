import type { ImageWorkspace } from '../../state/image-workspace';
import { type Live, nth } from '../live';

function evaluation({ view }: ImageWorkspace, part: string) {
  const k = part ? Number(part) : view.k;
  return k in view.result.errors ? view.result.evaluate(k) : undefined;
}

export const live: Live<ImageWorkspace> = {
  values: {
    width: ({ image }) => image.summary.width,
    height: ({ image }) => image.summary.height,
    k: (workspace) => workspace.k,
    layerCount: ({ view }) => view.result.singularValues.length,
    bestK: ({ view }) => view.result.bestK,
    noise: ({ view }) => view.result.noise,
    threshold: ({ view }) => view.result.threshold?.k,
    sigma: ({ view }, layer) => nth(view.result.singularValues, layer || String(view.k)),
    kept: (workspace, k) => evaluation(workspace, k)?.squaresKept,
    storage: (workspace, k) => evaluation(workspace, k)?.storageShare,
    rmse: (workspace, k) => evaluation(workspace, k)?.rmse,
    psnr: (workspace, k) => evaluation(workspace, k)?.psnr,
  },
  controls: ['reconstruction', 'layer', 'storage', 'kept', 'noise'],
  settled: ({ settled }) => settled,
};
