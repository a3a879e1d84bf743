import type { ratings as english } from '../en/ratings';
import { emptyDigits, emptyShare, listStanding } from '../ratings-facts';
import { kIs, type Rich, rich, strong } from '../rich';

export const ratings: typeof english = (f) => ({
  customer: 'Client',
  product: 'Produit',
  customers: 'clients',
  products: 'produits',
  customerNamed: (name) => (/^\d+$/.test(name) ? `Client ${name}` : name),
  summary: (size, hidden) =>
    [
      `${f.count(size.customers, 'client', 'clients')} × ${f.count(size.products, 'produit', 'produits')}`,
      size.purchases
        ? f.count(size.ratings, 'achat', 'achats')
        : f.count(size.ratings, 'note', 'notes'),
      `vide à ${f.percent(emptyShare(size), emptyDigits(size))}`,
      hidden > 0 ? `${f.percent(hidden / size.ratings)} en test` : 'rien de masqué',
    ].join(' · '),

  method: 'Méthode',
  methods: {
    svd: 'SVD',
    iterative: 'SVD itérative',
    als: 'ALS',
    nmf: 'NMF',
    implicit: 'ALS implicite',
  },
  methodHints: {
    svd: 'La recette du cours : centrer, mettre 0 dans les cases vides, factoriser une fois.',
    iterative: 'Remplit les cases vides avec la reconstruction, puis factorise de nouveau.',
    als: 'N’apprend que des notes données, et se règle seule.',
    nmf: 'Additionne des parties jamais négatives, comme des thèmes.',
    implicit: 'Apprend de qui a choisi quoi, et classe les produits sans prédire de note.',
  },
  fitting: (method) => `Ajustement : ${method}`,
  fittingParts: (k) => `Ajustement de ${f.count(k, 'partie', 'parties')}`,
  watchRounds: 'Voir les itérations',
  centring: 'Centrage',
  centres: { customer: 'Par client', none: 'Aucun' },
  hiddenShare: 'Part masquée (%)',
  seed: 'Graine',
  split: 'Masquer comme',
  splits: { python: 'Python (pandas)', r: 'R' },
  splitHint: 'La même graine masque les mêmes notes que dans ce langage.',
  liked: 'Aimé à partir de',
  sort: 'Trier les quarts par',
  sorts: { score: 'Score', rating: 'Note prédite' },
  mostLayers: 'Couches à chercher, au plus',
  mostLayersHint: 'Jusqu’à 200. Laissez vide pour que la méthode choisisse.',

  draft: (round) => rich`Un résultat provisoire, à l’${strong(`itération ${round}`)}.`,
  noLayers: rich`Rien ne varie une fois le tableau préparé : chaque couche pèse 0.`,
  plateau: (count) =>
    rich`${count === 1 ? 'Une couche domine' : `${count} couches dominent`} un plateau. `,
  noBestK: rich`Aucune note masquée ne permet de choisir k.`,
  noLayerHelps: rich`${strong('Aucune couche n’aide')} : k = 0 fait le mieux sur les notes masquées.`,
  noClearGain: (k) =>
    rich`${strong('Aucune couche n’aide nettement')} : le gain à ${kIs(k)} sur ${kIs(0)} reste dans le bruit.`,
  bestK: {
    rmse: (k) => rich`Les notes masquées sont le mieux prédites à ${strong(kIs(k))}.`,
    ndcg: (k) => rich`Les listes retrouvent le mieux les favoris masqués à ${strong(kIs(k))}.`,
  },
  curves: {
    rmse: 'erreur sur les notes masquées (RMSE)',
    ndcg: 'qualité des listes (NDCG@10)',
    training: 'erreur d’apprentissage (autre échelle)',
  },
  bestFigure: {
    rmse: (value) => `erreur minimale, ${f.fixed(value, 3)}`,
    ndcg: (value) => `meilleures listes, ${f.fixed(value, 3)}`,
  },
  plateauMark: 'plateau',

  theRatings: 'Les notes',
  thePurchases: 'Les achats',
  scales: { centred: 'écart à la note habituelle du client', raw: 'la valeur elle-même' },
  kept(k, squares, weights, training) {
    const fit = training === null ? '' : ` RMSE d’apprentissage : ${f.fixed(training, 3)}.`;
    const layers = f.count(k, 'couche', 'couches');
    if (squares === null)
      return rich`Avec ${strong(layers)}, chaque case reçoit une valeur, vide ou non.${fit}`;
    const also = weights === null ? '' : ` et ${f.percent(weights, 1)} de Σσ`;
    return rich`${layers} ${f.plural(k, 'garde', 'gardent')} ${strong(f.percent(squares, 1))} de l’inertie (Σσ²)${also}.${fit}`;
  },
  layerEnds(layer, low, high) {
    const [from, to] = [low, high].map((names) => strong(names.join(', '))) as [Rich, Rich];
    if (low.length + high.length === 0) return rich`La couche ${String(layer)} est vide.`;
    if (low.length === 0 || high.length === 0)
      return rich`La couche ${String(layer)} est menée par ${from}${to}.`;
    return rich`La couche ${String(layer)} oppose ${from} à ${to}.`;
  },
  cell({ customer, product, rating, hidden, predicted, score }) {
    const given = rating === null ? 'vide' : `${f.number(rating)}${hidden ? ' (masquée)' : ''}`;
    const guess = predicted === null ? '' : ` · note prédite ${f.fixed(predicted)}`;
    return rich`${strong(customer.name)} × ${strong(product.name)} : ${given} · score ${f.signed(score)}${guess}`;
  },

  themes: {
    open: 'Sens',
    ofLayers: 'Le sens des couches',
    ofParts: 'Thèmes',
    layersLead: 'Une couche oppose les produits d’une extrémité à ceux de l’autre.',
    partsLead:
      'Chaque partie est un thème, décrit par ses premiers produits. Tout client en est un mélange.',
    onlyFirst: (count) => `Voici les ${count} premières.`,
  },

  recommendations: 'Recommandations',
  list: 'Produits recommandés',
  listColumns: ['Produit', 'Score', 'Note prédite'],
  unknownCustomer: (id) => rich`Il n’y a pas de client « ${id} » ; en voici un autre. `,
  person(name, count, mean) {
    const who = name === null ? 'Vous avez ' : '';
    if (mean === null) return rich`${who}${f.count(count, 'achat', 'achats')}. `;
    const usual = count > 0 ? rich`, ${strong(f.fixed(mean, 1))} d’habitude` : '';
    return rich`${who}${f.count(count, 'note', 'notes')}${usual}. `;
  },
  listByLift: 'Écart prédit, puis note\u00a0:',
  listByScore: 'Les meilleurs scores\u00a0:',
  notPersonalised: 'Non personnalisé : les couches ne distinguent pas ces produits.',
  nothingLeft: 'Il ne reste aucun produit à recommander.',
  predicted: (rating, clipped) => `→ ${f.fixed(rating, 1)}${clipped ? ` (${clipped})` : ''}`,
  because: {
    liked: (name, rating) => `en raison de ${name} (noté ${f.number(rating)})`,
    disliked: (name, rating) =>
      `n’a pas aimé ${name} (${f.number(rating)}) ; ces clients-là aiment souvent ceci`,
    likedLess: (name, rating) =>
      `a moins aimé ${name} (${f.number(rating)}) ; ces clients-là aiment souvent ceci`,
    rated: (name, rating) => `va avec ${name} (noté ${f.number(rating)})`,
    bought: (name) => `en raison de ${name}`,
    wellRated: 'la plupart des clients le notent bien',
    popular: 'aucune note n’y mène ; à égalité, le plus populaire passe devant',
  },
  parts: {
    byProduct: 'Le score, par produit noté',
    byLayer: 'Par couche',
    others: 'tout le reste',
    baseline: 'base',
    offsets: 'biais',
  },
  similarTo: (name) => `Proches de ${name} (cosinus) :`,
  nothingSimilar: (name) => `Ces couches ne disent rien de ${name}.`,
  clearProduct: 'Désélectionner',
  judgingLists: 'Évaluation des listes…',
  listQuality(lists) {
    if (lists.ndcg === null)
      return rich`Aucune note masquée n’est aimée : les listes ne peuvent pas être jugées.`;
    const standing = { better: 'battent', worse: strong('font moins bien que'), level: 'égalent' }[
      listStanding(lists)
    ];
    const figures = `NDCG ${f.fixed(lists.ndcg, 3)} contre ${f.fixed(lists.popularity.ndcg ?? 0, 3)}`;
    return rich`Ces listes ${standing} la popularité : ${figures}${lists.sampled ? ', sur un échantillon' : ''}.`;
  },

  quartiles: 'Quartiles',
  quarters: ['inférieur', 'deuxième', 'troisième', 'supérieur'],
  quartileColumns: [
    'Quart',
    'Notes',
    'Note moyenne',
    'Intervalle à 95 %',
    'Aimés',
    'Intervalle à 95 %',
  ],
  purchaseColumns: ['Quart', 'Achats masqués', 'Par popularité'],
  meanOf: (mean) => `moy. ${f.fixed(mean)}`,
  topQuarter: (share, overall, liked, helps) =>
    rich`Dans le quart le mieux classé, ${strong(f.percent(share))} des notes masquées valent ${f.number(liked)} ou plus, contre ${strong(f.percent(overall))} en tout (pointillés)${helps ? '' : rich` : ${strong('pas de gain net')}`}.`,
  likedByQuarter: (shares) =>
    `Part de notes aimées, du quart inférieur au quart supérieur : ${f.list(shares)}`,
  purchasesOnTop: (share, popular) =>
    rich`${strong(f.percent(share))} des achats masqués sont dans le meilleur quart des produits du client, contre ${strong(f.percent(popular))} par popularité (en gris).`,
  purchasesByQuarter: (shares) =>
    `Achats masqués, du quart inférieur au quart supérieur : ${f.list(shares)}`,
  tooFewForQuarters: 'Trop peu de notes sont masquées pour faire quatre quarts.',
  tooFewToHide:
    'Il y a trop peu de notes pour en masquer : les prédictions ne peuvent pas être testées.',
  nothingHidden: 'Aucune note n’est masquée : rien ne permet de tester les prédictions.',
  hideSome: 'Masquer 10 % des notes',
  errors: ({ hidden, rmse, mae }) =>
    rmse === null || mae === null
      ? rich`${f.number(hidden)} en test. Ces scores ne sont pas des notes : ils n’ont pas de RMSE.`
      : rich`${f.number(hidden)} en test : RMSE ${strong(f.fixed(rmse, 3))}, MAE ${f.fixed(mae, 3)}. Traits : IC à 95 %.`,
  unlearnable: (count) =>
    `Pour ${f.number(count)}, rien à apprendre : le client ou le produit n’a pas d’autre note.`,

  tasteMap: 'Carte des goûts',
  findOnMap: 'Chercher…',

  newcomer: {
    start: 'Noter en nouveau client',
    title: 'Un nouveau client',
    you: 'Vous',
    columns: ['Voisin ou couche', 'Cosinus', 'Vous, sur la carte', 'Échelle des manuels (÷ σ)'],
    invite:
      'Notez quelques produits. Ceux-ci en disent le plus sur un goût, mais vous pouvez en chercher d’autres.',
    findProduct: 'Chercher un produit à noter',
    bought: 'Acheté',
    clear: 'Effacer',
    done: 'Terminer',
    nearest: (neighbours) =>
      neighbours.length === 0
        ? rich`Ces notes ne pointent nulle part dans les couches gardées : vous n’avez pas encore de voisins.`
        : rich`Clients les plus proches, au cosinus : ${neighbours.flatMap(({ customer, cosine }, rank) => rich`${rank > 0 ? ', ' : ''}${strong(customer)} (${f.fixed(cosine, 3)})`)}.`,
    onEveryonesMean: (mean) =>
      rich`Tant que vos notes sont égales, on part de la moyenne de tous, ${strong(f.fixed(mean, 1))}. `,
    bestScores: 'Meilleurs scores',
    neighboursLiked: 'Aimés des voisins',
    neighboursLead: 'Ce que vos plus proches voisins ont aimé, et que vous n’avez pas noté\u00a0:',
    nothingLiked: 'Rien pour l’instant.',
    likedBy: (count, mean) =>
      `${f.count(count, 'voisin', 'voisins')}${mean === null ? '' : `, note moyenne ${f.number(mean, 1)}`}`,
  },

  compare: {
    open: 'Comparer',
    title: 'Comparaison des méthodes',
    working: 'Comparaison des méthodes',
    lead: (sampled) =>
      `Toutes sur les mêmes notes masquées, chacune à son meilleur k.${sampled ? ' Les listes sont jugées sur un échantillon de 2 000 clients.' : ''}`,
    nothingHidden: 'Aucune note n’est masquée : rien ne permet de comparer les méthodes.',
    unfinished: 'Toutes les méthodes ne sont pas encore ajustées.',
    resume: 'Relancer',
    names: {
      mean: 'Moyenne du client',
      popularity: 'Produits les plus notés',
      svd: 'SVD',
      uncentred: 'SVD non centrée',
      iterative: 'SVD itérative',
      als: 'ALS',
      nmf: 'NMF',
      implicit: 'ALS implicite',
    },
    columns: ['Méthode', 'RMSE', 'Aimés dans le quart supérieur', 'NDCG@10', 'Rappel@10', 'Durée'],
    seconds: (seconds) => `${f.short(seconds, 2)} s`,
    chart: 'RMSE sur les notes masquées, selon k',
    best: {
      ratings: (name) => rich`Prédit le mieux les notes : ${strong(name)}.`,
      lists: (name) => rich`Fait les meilleures listes : ${strong(name)}.`,
    },
    withinNoise: (names) => `Son avance sur ${f.list(names)} reste dans le bruit.`,
    use: { ratings: 'Choisir pour les notes', lists: 'Choisir pour les listes' },
  },
});
