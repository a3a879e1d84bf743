import type { engineRemarks as english } from '../en/engine-remarks';

export const engineRemarks: typeof english = (f) => ({
  memory: () => 'La mémoire ne suffit pas. Essayez un fichier plus petit, ou moins de couches.',
  crashed: ({ values }) => `Le calcul s’est arrêté de façon inattendue (${values[0]}).`,
  closed: () => 'Ces données ou ce modèle ont été fermés.',
  'bad-choice': ({ values: [name, value, ...choices] }) =>
    `${name} doit valoir ${f.list(choices, 'disjunction')}, et non « ${value} ».`,
  'bad-integer': ({ values: [name, value, least, most] }) =>
    `${name} doit être un entier de ${least} à ${most}, et non « ${value} ».`,
  'bad-number': ({ values: [name, value, least, most] }) =>
    `${name} doit être un nombre de ${least} à ${most}, et non « ${value} ».`,
  'misspelt-option': ({ values: [wrong, ...right] }) =>
    `L’option « ${wrong} » n’existe pas. Utilisez ${f.list(right, 'disjunction')}.`,
  'stray-ratings': ({ values: [max, top] }) =>
    `Une note de ${f.number(Number(max))} dépasse de loin les autres, qui s’arrêtent à ${f.number(Number(top))}. Elle est gardée : corrigez le fichier si c’est une erreur.`,
  'long-tail': ({ values }) =>
    `Ces valeurs s’étirent jusqu’à ${f.number(Number(values[0]))}, comme des comptages. L’ALS implicite leur convient mieux que les méthodes pour les notes.`,
  'unknown-customer': ({ values }) => `Aucun client « ${values[0]} » n’a de note dans ce fichier.`,
  'unknown-product': ({ values }) => `Aucun produit « ${values[0]} » n’a de note dans ce fichier.`,
  'fetch-failed': ({ values: [address, reason] }) =>
    `Impossible de charger ${address} (${reason}). Un fichier d’un autre site doit autoriser les requêtes d’origine croisée (CORS).`,
});
