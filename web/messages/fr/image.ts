import type { image as english } from '../en/image';
import { rich, strong } from '../rich';

export const image: typeof english = (f) => {
  const layers = (k: number) => f.count(k, 'couche', 'couches');
  const decibels = (psnr: number) => `${f.fixed(psnr, 1)}\u00a0dB`;
  return {
    decibels,
    summary: (size, channels) =>
      `${size} pixels, ${channels === 1 ? 'en niveaux de gris' : 'en couleur'}.`,
    scaledDown: (size) => `Réduite depuis ${size}.`,
    working: 'Calcul des couches de l’image',

    firstLayer: (share) =>
      rich`La première couche porte ${strong(f.percent(share))} de Σσ². Les suivantes ajoutent des détails de plus en plus fins.`,
    black: 'L’image est noire : elle n’a aucune couche.',
    errorCurve: 'écart à l’image d’origine (RMSE)',
    bestMark: (k) => `meilleur k = ${k}`,
    thresholdMark: 'Gavish–Donoho',

    original: 'Original',
    noisy: 'Avec le bruit',
    rebuilt: (k, share, psnr) =>
      rich`${strong(layers(k))} : ${strong(f.percent(share, 1))} des nombres, pour ${strong(Number.isFinite(psnr) ? `un PSNR de ${decibels(psnr)}` : 'une copie exacte')}.`,

    alone: (k) => `Couche ${k} seule`,
    aloneLead:
      'Dans chaque couleur, une couche est un profil vertical multiplié par un profil horizontal.',
    asItIs: 'À sa vraie luminosité',
    raised: (gain) => `Le gris vaut 0, contraste × ${f.number(gain)}`,
    channel: 'Canal',
    channels: ['Rouge', 'Vert', 'Bleu'],
    grey: 'Gris',

    storage: 'Stockage',
    cost: (numbers, all) =>
      rich`Les couches occupent ${strong(f.number(numbers))} nombres, et les pixels ${f.number(all)}.`,
    costsMore: (k) => rich` ${strong(`Dès k = ${k}, on ne gagne plus rien.`)}`,
    numbers: 'Nombres stockés',
    storageShare: 'Par rapport aux pixels',

    kept: 'Spectre conservé',
    keptLead: (squares) =>
      rich`Les couches portent ${strong(f.percent(squares, 2))} de Σσ², la somme des carrés des pixels.`,

    noise: 'Bruit',
    addNoise: 'Ajouter du bruit',
    levels: (noise) => `± ${f.number(noise)} sur 255`,
    noNoise: 'Ajoutez-en : les premières couches gardent l’image et laissent l’essentiel du bruit.',
    denoised: (k, psnr, noisy) =>
      rich`Le mieux est ${strong(`k = ${k}`)} : ${decibels(psnr)}, contre ${decibels(noisy)}. Au-delà, le bruit revient.`,
    stillFalling: (k) =>
      rich`L’erreur est minimale à la dernière couche, ${strong(`k = ${k}`)} : avec si peu de bruit, toutes sont utiles.`,
    threshold: (k) =>
      rich`Sans voir l’image d’origine, le seuil de Gavish et Donoho garde ${strong(layers(k))}.`,
    thresholdPast: 'Toutes ces couches dépassent le seuil de Gavish et Donoho.',
    layersHint: 'Jusqu’à 200. Une image d’au plus 250 000 pixels a toujours toutes ses couches.',

    exports: {
      rebuilt: 'L’image reconstruite (PNG)',
      layer: 'La couche k seule (PNG)',
      noisy: 'L’image bruitée (PNG)',
      figures: 'Poids, erreur et stockage pour chaque k',
    },
  };
};
