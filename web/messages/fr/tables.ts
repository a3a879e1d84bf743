import type { tables as english } from '../en/tables';
import { rich, strong } from '../rich';

export const tables: typeof english = (f) => {
  const share = (value: number) => strong(f.percent(value, value > 0.999 ? 3 : 1));
  const layers = (k: number) => f.count(k, 'couche', 'couches');
  const hold = (k: number) => `${layers(k)} ${f.plural(k, 'restitue', 'restituent')}`;
  const value = (number: number) => f.short(number, 6);
  const wholes = {
    variance: 'la variance',
    squares: 'la somme des carrés',
    inertia: 'l’inertie',
    covariance: 'la covariance au carré',
  };
  return {
    size: (rows, columns) =>
      `${f.count(rows, 'ligne', 'lignes')} × ${f.count(columns, 'colonne', 'colonnes')}`,
    pairSize: (rows, first, second) =>
      `${f.count(rows, 'ligne commune', 'lignes communes')}, ${f.number(first)} + ${f.number(second)} colonnes`,
    sides: { rows: 'lignes', columns: 'colonnes' },
    headings: { rows: 'Lignes', columns: 'Colonnes' },
    pairSides: { rows: 'colonnes du premier tableau', columns: 'colonnes du second tableau' },

    prepare: 'Variables',
    preparations: { scaled: 'centrées-réduites', centred: 'centrées', raw: 'brutes' },
    direction: 'Individus',
    directions: { rows: 'les lignes', columns: 'les colonnes' },
    colour: 'Couleur',
    noColour: 'aucune',
    noText: '(vide)',
    otherTexts: 'autres',
    columns: 'Colonnes',
    tickActive: 'Les colonnes cochées sont actives : elles font les couches.',
    tickFirst: 'Les colonnes cochées forment le premier tableau, et les autres le second.',
    oneFile:
      'Un seul fichier est ouvert : ses colonnes sont partagées en deux. Choisissez le partage sous Colonnes, ou ajoutez un second tableau.',
    secondTable: 'Second tableau',
    find: 'Chercher un nom',

    kept: (k, kept, whole) => rich`${hold(k)} ${share(kept)} de ${wholes[whole]}.`,
    nothingVaries: 'Rien ne varie : toutes les couches sont vides.',
    eigenvalue: (layer, eigenvalue) =>
      rich` La couche ${String(layer)} a pour valeur propre ${strong(f.short(eigenvalue, 4))}.`,
    association: (chiSquared, freedom, inertia) =>
      rich` χ² = ${strong(f.number(chiSquared, 1))} pour ${f.count(freedom, 'degré', 'degrés')} de liberté ; inertie totale ${strong(f.short(inertia, 4))}.`,
    eigenvalues: 'Valeur propre',

    tiles: {
      table: 'Le tableau',
      counts: 'Les effectifs',
      covariances: 'Les covariances',
      correlations: 'Les corrélations',
    },
    scales: {
      scaled: 'écart à la moyenne, en écarts-types',
      centred: 'écart à la moyenne',
      raw: 'la valeur',
      counts: 'écart à l’effectif attendu sous l’indépendance',
      covariances: 'covariance',
      correlations: 'corrélation',
    },
    baselines: {
      means: 'Sans aucune couche, chaque case vaut la moyenne de sa variable.',
      zeros: 'Sans aucune couche, chaque case vaut 0.',
      counts:
        'Sans aucune couche, les effectifs sont ceux attendus si lignes et colonnes étaient indépendantes.',
    },
    leftOver: (k, left) =>
      left < 1e-12
        ? rich`Avec ${layers(k)}, le tableau est reconstruit ${strong('exactement')}.`
        : rich`Avec ${layers(k)}, il manque encore ${strong(f.percent(left, left < 0.001 ? 4 : 1))} de la structure.`,
    alone: ({ layer, share: part }) =>
      rich`La couche ${String(layer)} est le produit de deux profils, et restitue ${share(part)} de la structure.`,
    cell: (row, column, observed, rebuilt) =>
      rich`${strong(row)}, ${strong(column)} : ${observed === null ? 'case vide, imputée' : value(observed)} ; reconstruction ${strong(value(rebuilt))}.`,
    cornerNote: (k, rows, columns) =>
      `Reconstruit avec ${layers(k)}, dans les unités du tableau : ses ${f.number(rows)} premières lignes et ${f.number(columns)} premières colonnes. * signale une case vide.`,

    rowMap: 'Carte des individus',
    columnMap: 'Carte des colonnes',
    circle: 'Cercle des corrélations',
    variables: 'Variables',
    jointMap: 'Représentation simultanée',
    plane: (across, up) =>
      rich`→ couche ${String(across.layer)} (${share(across.share)}), ↑ couche ${String(up.layer)} (${share(up.share)}). `,
    mapHints: {
      points: 'Des points proches ont des valeurs voisines.',
      variables: 'Même direction : corrélation positive ; opposée : négative.',
      joint: 'Une ligne et une colonne de même direction s’associent plus qu’attendu.',
    },
    selected: (name, k, cos2) => rich`${hold(k)} ${share(cos2)} de ${strong(name)} (cos²).`,
    firstListed: (count) => `Les ${f.number(count)} premiers. Les exports les contiennent tous.`,

    contributions: 'Contributions',
    name: 'Nom',
    measures: {
      coordinate: 'Coordonnée',
      contribution: 'Contribution (%)',
      cos2: 'cos²',
      profile: 'Poids dans le profil',
    },
    ends: (layer, high, low) =>
      high.length > 0 && low.length > 0
        ? rich`La couche ${String(layer)} oppose ${strong(f.list(high))} à ${strong(f.list(low))}.`
        : high.length + low.length > 0
          ? rich`La couche ${String(layer)} tient surtout à ${strong(f.list([...high, ...low]))}.`
          : rich`La couche ${String(layer)} est vide.`,
    signs: { above: 'côté positif', below: 'côté négatif' },

    profiles: { rows: 'Profil du premier tableau', columns: 'Profil du second tableau' },
    scores: 'Scores',
    scoresOf: { first: 'Scores du premier tableau', second: 'Scores du second tableau' },
    scoresLead: (layer, correlation, part) =>
      rich`Les deux scores de la couche ${String(layer)} ont une corrélation de ${strong(f.fixed(correlation))}. Elle restitue ${share(part)} de la covariance au carré.`,
    scoresKey: '→ premier tableau, ↑ second tableau, en écarts-types',
    correlation: 'Corrélation des scores',

    exports: {
      spectrum: 'Spectre',
      reconstruction: (k) => `Le tableau reconstruit avec ${layers(k)}`,
      of: (what, side) => `${what} : ${side}`,
      coordinates: 'Coordonnées',
      contributions: 'Contributions',
      cos2: 'cos²',
      profiles: 'Profils',
      onLayers: (k) => `Sur ${layers(k)}.`,
    },
  };
};
