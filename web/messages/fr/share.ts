import type { share as english } from '../en/share';

export const share: typeof english = (f) => ({
  copy: 'Copier',
  copied: 'Copié.',
  copyByHand: 'Le texte est sélectionné : copiez-le avec Ctrl+C ou ⌘C.',
  preparing: (name) => `Préparation de ${name}`,
  saved: (name) => `${name} est prêt.`,
  failed: (reason) => `L’export a échoué (${reason}).`,
  tooLarge: (megabytes) =>
    `Une page peut contenir jusqu’à ${f.number(megabytes)} Mo de données. Partagez plutôt le fichier lui-même.`,
  fitting: 'Les exports seront prêts à la fin de l’ajustement.',

  link: 'Lien',
  local:
    'Cette adresse ne fonctionne que sur cet ordinateur : un lien ne servira à personne d’autre. Envoyez plutôt la page hors ligne.',
  noSite: 'Cette copie de Strata n’a pas d’adresse. Envoyez plutôt la page hors ligne.',
  lacksData:
    'Un lien ne peut pas contenir votre fichier : il ouvre un exemple avec ces réglages. La page hors ligne le contient.',
  lacksLesson: 'Un lien ne peut pas contenir votre propre leçon. La page hors ligne la contient.',
  embed: 'Code d’intégration',
  scriptCode: 'Pour une page qui accepte les scripts',
  iframeCode: 'Pour une plateforme qui retire les scripts',

  pages: 'Une copie avec les données',
  holdsRatings:
    'Ces deux fichiers contiennent toutes les notes, avec les identifiants des clients et des produits. Les autres colonnes de votre fichier en sont exclues.',
  holdsFiles: 'Ces deux fichiers contiennent tout le fichier ouvert.',
  anonymous: 'Remplacer les identifiants des clients',
  offline: 'Page hors ligne',
  offlineAbout:
    'Un seul fichier HTML avec les données, les réglages et la leçon. Il se passe de réseau.',
  scorm: 'Paquet SCORM',
  scormAbout: 'La même page en zip SCORM 1.2, qui signale l’achèvement à la plateforme de cours.',

  tables: 'Tableaux et fichiers',
  recommendations: 'Recommandations',
  recommendationsAbout: 'Dix par client, pour ce k.',
  refitted: 'Recommandations, réajustées sur toutes les notes',
  refittedAbout: 'Même méthode et même k, sans note masquée.',
  predictions: 'Prédictions',
  predictionsAbout: 'Chaque note du fichier, avec sa prédiction.',
  emptyCells: 'Prédictions des cases vides',
  customerFactors: 'Facteurs des clients',
  productFactors: 'Facteurs des produits',
  statistics: 'Statistiques',
  statisticsAbout: 'Réglages, erreurs, quartiles et qualité des listes.',
  spectrum: 'Valeurs singulières et erreurs pour chaque k',
  charts: 'Graphiques',

  code: 'Afficher le code',
  codeAbout: (file) =>
    `La recette du cours avec ces réglages. Lancée à côté de ${file}, elle affiche les nombres de l’écran.`,
  otherMethod: (file) =>
    `La recette du cours (SVD), à lancer à côté de ${file}. L’écran montre une autre méthode : les nombres diffèrent.`,
  tidy: 'Lire les notes nettoyées par Strata',
  comments: {
    read: 'Lire les notes, une par ligne, dans l’ordre du fichier.',
    differs:
      'Le fichier se lit autrement ici. Dans Strata, cochez : Lire les notes nettoyées par Strata.',
    split: 'Masquer une partie des notes.',
    asR: 'Les mêmes que masquent set.seed() et sample() dans R.',
    asPandas: 'Les mêmes que masque sample() dans pandas.',
    centre: 'Retirer la moyenne de chaque client, laisser les cases vides à 0 et factoriser.',
    uncentred: 'Laisser les cases vides à 0 et factoriser.',
    judge: 'Prédire les notes masquées avec les k premières couches.',
    quarters:
      'Les répartir en quarts, du plus bas au plus haut. Les ex æquo partagent leurs notes.',
    recommend: 'Les meilleurs scores parmi les produits qu’un client n’a pas notés.',
  },
});
