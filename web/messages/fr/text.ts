import type { text as english } from '../en/text';
import { rich, strong } from '../rich';

export const text: typeof english = (f) => {
  const layers = (k: number) => f.count(k, 'couche', 'couches');
  return {
    summary: (count, terms) =>
      `${f.count(count, 'document', 'documents')}, ${f.count(terms, 'mot distinct', 'mots distincts')}.`,
    splitBy: { lines: 'Chaque ligne est un document.', files: 'Chaque fichier est un document.' },
    working: 'Calcul des couches des documents',
    commonWords: 'Mots courants',
    keepAll: 'tout garder',
    leaveOut: (share) => `écarter après ${f.percent(share)}`,
    commonHint: 'Écarte les mots présents dans plus de cette part des documents, comme « le ».',
    layersHint: 'Jusqu’à 200. Un petit corpus a toujours toutes ses couches.',

    spectrum: (k, share) =>
      rich`Avec ${layers(k)}, on garde ${strong(f.percent(share))} de Σσ². Peu de couches rapprochent par thème, beaucoup par mots exacts.`,

    search: 'Recherche',
    query: 'Chercher dans les documents',
    prompt: 'Tapez quelques mots, ou cliquez sur un terme d’une couche.',
    noLayers: 'Sans aucune couche, seule la recherche par mots trouve quelque chose.',
    notReached: (k) => `Avec ${layers(k)}, rien ne répond à cette requête. Augmentez k.`,
    unknown: (words) => `Hors des mots retenus : ${f.list(words.map((word) => `« ${word} »`))}.`,
    beyondWords: (count, all) =>
      rich`${strong(`${count} des ${all} premiers`)} ${f.plural(count, 'n’a', 'n’ont')} aucun mot de la requête : la recherche par mots ${f.plural(count, 'le', 'les')} manque.`,
    sameWords: 'Chaque document trouvé par les couches contient un mot de la requête.',
    byLayers: (k) => `Avec ${layers(k)}`,
    byWords: 'Par mots communs',
    noSharedWord: 'aucun mot commun',
    cosine: 'Cosinus',
    document: 'Document',
    sharedWords: 'Mots communs',

    terms: 'Termes de chaque couche',
    termsLead: 'Une couche réunit des mots employés ensemble, et les oppose à d’autres.',
    notKept: 'non gardée',
    layer: 'Couche',
    term: 'Terme',
    coordinate: 'Coordonnée',

    map: 'Carte des documents',
    mapLead:
      'Les documents situés dans une même direction emploient des mots voisins. Cliquez pour en lire un.',
    documents: 'documents',
    found: 'trouvés par les couches',
    yourQuery: 'Votre requête',

    exports: {
      documents: 'Les coordonnées des documents',
      terms: 'Les coordonnées des termes',
      matches: 'Les résultats de la recherche',
      spectrum: 'Les valeurs singulières',
    },
  };
};
