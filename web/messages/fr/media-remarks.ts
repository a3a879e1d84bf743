import type { mediaRemarks as english } from '../en/media-remarks';

export const mediaRemarks: typeof english = (f) => ({
  'bad-texts': () => 'Donnez une liste de chaînes, une par document.',
  'bad-labels': ({ values }) =>
    `labels doit être une liste de ${values[0]} éléments, un par document.`,
  'too-many-texts': () => 'Le nombre de documents dépasse la limite de 2 millions.',
  'text-too-long': ({ values }) =>
    `Le document « ${values[0]} » dépasse la limite de 1 Mo. Découpez-le en plusieurs parties.`,
  'one-text': () =>
    'Il n’y a qu’un document. Donnez-en un par ligne, dans un texte ou un CSV, ou ouvrez plusieurs fichiers texte.',
  'not-text': ({ values }) =>
    `${values[0]} n’est pas du texte brut. Enregistrez d’abord un PDF ou un document Word en .txt.`,
  'no-words': () => 'Il n’y a aucun mot d’au moins deux lettres ou chiffres.',
  'only-common-words': () => 'Tous les mots seraient écartés comme trop courants.',
  'wordless-texts': ({ count }) =>
    `${f.count(count, 'document n’a', 'documents n’ont')} aucun mot d’au moins deux lettres ou chiffres.`,
  'bad-pixels': ({ values }) =>
    `data doit être un Uint8Array ou un Uint8ClampedArray de ${values[0]} octets : rouge, vert, bleu et alpha pour chaque pixel.`,
  'image-too-large': ({ values: [width, height] }) =>
    `Une image de ${width} × ${height} dépasse la limite de 25 millions de pixels.`,
  'bad-image': () =>
    'Ce fichier est abîmé, ou n’est pas une image que ce navigateur sait lire. Enregistrez-le en JPEG, PNG ou WebP.',
  'several-images': () => 'Ouvrez une seule image à la fois.',
  transparent: () => 'Les parties transparentes ont été posées sur du blanc.',
});
