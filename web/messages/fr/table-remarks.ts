import type { tableRemarks as english } from '../en/table-remarks';
import type { Remark } from '../remark';

export const tableRemarks: typeof english = (f) => {
  const named = ({ values, count }: Remark, one: string, other: string) =>
    `${f.count(count, one, other)} : « ${values.join(' », « ')} »${count > values.length ? '…' : '.'}`;
  const unmatched = (r: Remark, table: string) =>
    named(r, `ligne écartée, absente du ${table}`, `lignes écartées, absentes du ${table}`);

  return {
    'empty-rows': (r) => named(r, 'ligne vide écartée', 'lignes vides écartées'),
    'empty-columns': (r) => named(r, 'colonne vide écartée', 'colonnes vides écartées'),
    'constant-rows': (r) =>
      `Rien ne varie dans ${named(r, 'ligne constante', 'lignes constantes')}`,
    'constant-columns': (r) =>
      `Rien ne varie dans ${named(r, 'colonne constante', 'colonnes constantes')}`,
    'filled-cells': ({ values: [layers], count }) =>
      `${f.count(count, 'case vide imputée', 'cases vides imputées')} ${layers === '0' ? 'par la moyenne' : `à partir de ${f.count(Number(layers), 'couche', 'couches')}`}.`,
    'filling-unsettled': () => 'Les cases imputées bougeaient encore : elles sont approchées.',
    'blank-counts': ({ count }) =>
      `${f.count(count, 'case vide comptée', 'cases vides comptées')} pour 0.`,
    'only-in-first': (r) => unmatched(r, 'second tableau'),
    'only-in-second': (r) => unmatched(r, 'premier tableau'),
    'matched-by-order': () =>
      'Un tableau n’a pas de noms de lignes : les lignes sont appariées dans l’ordre.',

    'numbers-too-large': () =>
      'Les nombres sont trop grands pour être élevés au carré. Changez d’unité.',
    'too-few-rows': () => 'Une ACP demande au moins deux lignes à comparer.',
    'too-few-counts': () =>
      'Un tableau de contingence demande deux lignes et deux colonnes non nulles.',
    'negative-count': ({ values: [row, column], count }) =>
      `La ligne « ${row} », colonne « ${column} », contient ${f.short(count, 6)} : un effectif ne peut pas être négatif.`,
    'repeated-label': ({ values }) =>
      `Deux lignes d’un même tableau s’appellent « ${values[0]} » : impossible d’apparier les lignes.`,
    'unlabelled-rows': () =>
      'Les tableaux n’ont pas le même nombre de lignes, et l’un n’a pas de noms de lignes pour les apparier.',
    'too-few-matches': ({ count }) =>
      `Les tableaux ont ${f.count(count, 'ligne', 'lignes')} en commun, et il en faut au moins deux. Les lignes sont appariées par leur nom.`,
    'one-table': () => 'Ouvrez ici un seul tableau à la fois.',
    'two-tables': () => 'Ouvrez deux tableaux, ou un seul avec au moins deux colonnes de nombres.',
  };
};
