import type { image as english } from '../en/image';
import { rich, strong } from '../rich';

export const image: typeof english = (f) => {
  const decibels = (psnr: number) => `${f.fixed(psnr, 1)} dB`;
  return {
    decibels,
    summary: (size, channels) => `${size} 像素，${channels === 1 ? '灰度' : '彩色'}。`,
    scaledDown: (size) => `已从 ${size} 缩小。`,
    working: '正在计算图像的各层',

    firstLayer: (share) =>
      rich`第一层占 Σσ² 的 ${strong(f.percent(share))}。之后每一层都补上更细的细节。`,
    black: '图像全黑，因此没有任何层。',
    errorCurve: '与干净图像的误差（RMSE）',
    bestMark: (k) => `最佳 k = ${k}`,
    thresholdMark: 'Gavish–Donoho',

    original: '原图',
    noisy: '加噪后',
    rebuilt: (k, share, psnr) =>
      rich`${strong(`${k} 层`)}：数据量为原图的 ${strong(f.percent(share, 1))}，${strong(Number.isFinite(psnr) ? `峰值信噪比（PSNR）为 ${decibels(psnr)}` : '与原图完全一致')}。`,

    alone: (k) => `单看第 ${k} 层`,
    aloneLead: '在每种颜色中，一层就是一个纵向轮廓乘以一个横向轮廓。',
    asItIs: '按实际亮度显示',
    raised: (gain) => `灰色为 0，对比度 × ${f.number(gain)}`,
    channel: '通道',
    channels: ['红', '绿', '蓝'],
    grey: '灰度',

    storage: '存储量',
    cost: (numbers, all) =>
      rich`这些层需要 ${strong(f.number(numbers))} 个数，逐像素存储需要 ${f.number(all)} 个。`,
    costsMore: (k) => strong(`从 k = ${k} 起就不再节省了。`),
    numbers: '存储的数',
    storageShare: '相对于逐像素存储',

    kept: '保留的谱',
    keptLead: (squares) =>
      rich`这些层占 Σσ² 的 ${strong(f.percent(squares, 2))}；Σσ² 就是所有像素值的平方和。`,

    noise: '噪声',
    addNoise: '添加噪声',
    levels: (noise) => `± ${f.number(noise)}（满值 255）`,
    noNoise: '加一些试试：前几层保留画面，而把大部分噪声留在后面。',
    denoised: (k, psnr, noisy) =>
      rich`${strong(`k = ${k}`)} 时最佳：从 ${decibels(noisy)} 提高到 ${decibels(psnr)}。再往后的层会把噪声带回来。`,
    stillFalling: (k) =>
      rich`误差在最后一层（${strong(`k = ${k}`)}）最低：噪声很小，这里的每一层都有用。`,
    threshold: (k) => rich`不看干净图像，Gavish–Donoho 阈值会保留 ${strong(`${k} 层`)}。`,
    thresholdPast: '这里的每一层都高于 Gavish–Donoho 阈值。',
    layersHint: '最多 200。不超过 25 万像素的图像总会算出全部的层。',

    exports: {
      rebuilt: '重建的图像（PNG）',
      layer: '单独的第 k 层（PNG）',
      noisy: '加噪后的图像（PNG）',
      figures: '每个 k 的权重、误差和存储量',
    },
  };
};
