import type { page as english } from '../en/page';

export const page: typeof english = (f) => {
  const layers = (count: number) => f.count(count, 'couche', 'couches');
  return {
    modes: {
      ratings: 'Recommander',
      table: 'Tableau (ACP)',
      counts: 'Effectifs (AFC)',
      text: 'Texte',
      image: 'Image',
      'two-tables': 'Deux tableaux',
    },
    kindOfData: 'Type de données',
    language: 'Langue',
    theme: 'Couleurs',
    themes: { auto: 'Auto', light: 'Clair', dark: 'Sombre' },
    openFile: 'Ouvrir un fichier',
    staysHere: 'Votre fichier reste sur cet ordinateur.',
    dropHere: 'Déposez le fichier pour l’ouvrir. Il reste sur cet ordinateur.',
    examples: 'Exemples',
    lessons: 'Leçons',
    download: 'Télécharger',
    share: 'Partager ou exporter',
    shareBriefly: 'Partager',
    settings: 'Réglages',
    close: 'Fermer',
    cancel: 'Annuler',
    useAsNames: 'Il nomme les produits',
    dismiss: 'Fermer',
    noMatch: 'Aucun résultat',
    waiting: 'Chargement…',
    reading: (name) => (name ? `Ouverture de ${name}` : 'Chargement'),
    couldNotOpen: (name) => `Impossible d’ouvrir ${name}.`,
    findingLayers: 'Calcul des couches',
    belongsElsewhere: (name) => `${name} semble contenir un autre type de données.`,
    openIn: (mode) => `Ouvrir dans ${mode}`,
    noThanks: 'Non merci',
    stillOpen: 'Ce qui était ouvert l’est toujours.',

    slider: 'Couches gardées (k)',
    spectrum: 'Valeurs singulières',
    layersOf: (k, most) => `${layers(k)} sur ${most}`,
    ofTotal: (most) => `sur ${most}`,
    layer: (number) => `couche ${number}`,
    weightOfLayer: 'poids de chaque couche (σ)',
    squaresKept: 'Part de Σσ²',
    weightsKept: 'Part de Σσ',
    unconverged: 'Le calcul n’a pas convergé : les dernières couches sont approchées.',
    numbers: 'Tableau',

    reconstruction: 'Reconstruction',
    rebuiltFrom: (k) => `Reconstruit avec ${layers(k)}`,
    whatIsLeft: 'Ce qui reste',
    residualScale: 'la valeur moins sa reconstruction',
    layerAlone: 'Couche k seule',
    profileOf: (side) => `Profil des ${side}`,
    timesWeight: (weight, layer) => `× poids ${f.short(weight, 4)} = couche ${layer}`,
    heatKey: (across, down, scale) =>
      `→ ${across}, ↓ ${down}. Couleur : ${scale} ; une case sans couleur est vide. Pointez une case pour la lire.`,
    heatHelp: (title, across, down) =>
      `${title} : ${across} de gauche à droite, ${down} de haut en bas. Les flèches lisent les cases ; plus et moins zooment.`,
    places: (first, last) => (first === last ? `n° ${first}` : `n° ${first}–${last}`),
    firstCells: (shown, all) =>
      `Les ${f.number(shown)} premiers blocs visibles, sur ${f.number(all)}. Zoomez pour voir chaque case.`,

    zoomIn: 'Zoom avant',
    zoomOut: 'Zoom arrière',
    zoomAll: 'Vue initiale',
    across: 'Axe horizontal',
    up: 'Axe vertical',
    point: 'Point',
    firstPoints: (count) =>
      `Les points marqués, puis les ${count} premiers de chaque sorte. Les exports les contiennent tous.`,
    mapHelp: (title) => `${title} : plus et moins zooment, et les flèches déplacent la vue.`,
  };
};
