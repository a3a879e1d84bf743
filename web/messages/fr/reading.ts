import type { Format } from '../format';
import type { ReadingFacts } from '../reading-facts';

export const reading = (f: Format) => {
  const separators: Record<string, string> = {
    ',': 'virgules',
    ';': 'points-virgules',
    '\t': 'tabulations',
    '|': 'barres',
    ' ': 'espaces',
    '::': 'deux-points doublés',
  };
  const named = (column: ReadingFacts['customer'] | undefined) =>
    column?.name ? `« ${column.name} »` : `colonne ${(column?.index ?? 0) + 1}`;
  const layout = (r: ReadingFacts) => {
    if (r.layout === 'long') {
      const ids = `client ${named(r.customer)}, produit ${named(r.product)}`;
      return r.rating
        ? `une note par ligne : ${ids}, note ${named(r.rating)}`
        : `des achats : ${ids}`;
    }
    const labels = r.rowLabels ? `, étiquettes : ${named(r.rowLabels)}` : '';
    if (r.layout === 'wide')
      return `une ligne par ${r.customersIn === 'rows' ? 'client' : 'produit'}${labels}`;
    if (r.layout === 'texts') return `des textes : ${named(r.values[0])}${labels}`;
    return `${f.count(r.values.length, 'colonne', 'colonnes')} de nombres${labels}`;
  };
  const form = (r: ReadingFacts) => [
    r.sheet === null ? (separators[r.separator] ?? r.separator) : 'classeur',
    r.decimal === ',' && 'virgule décimale',
    !r.header && 'sans en-tête',
    r.encoding !== 'utf-8' && r.encoding,
  ];
  return {
    asRead: (r: ReadingFacts) => `Lu comme ${layout(r)} (${form(r).filter(Boolean).join(', ')}).`,
    change: 'Modifier',
    swap: 'Échanger clients et produits',
    preview: 'Aperçu',
    paste: 'Coller',
    pasted: 'Cellules collées',
    pasteLinesHelp: 'Collez vos documents ici, un par ligne.',
    pastedLines: 'Lignes collées',
    pasteHelp: 'Copiez les cellules dans votre tableur, avec leur en-tête, et collez-les ici.',
    title: (name: string) => `Comment lire ${name}`,
    open: 'Ouvrir',
    sheet: 'Feuille',
    encoding: 'Encodage',
    separator: 'Séparateur',
    separators,
    decimal: 'Séparateur décimal',
    decimals: { '.': 'point (4.5)', ',': 'virgule (4,5)' },
    skip: 'Lignes à ignorer',
    firstRow: 'Première ligne',
    firstRows: { header: 'en-tête', data: 'données' },
    layout: 'Disposition',
    layouts: { long: 'longue (une liste)', wide: 'large (une grille)' },
    customersIn: 'Les clients sont en',
    sides: { rows: 'lignes', columns: 'colonnes' },
    names: 'Fichier des noms de produits',
    missing: 'Codes de valeur manquante',
    choose: 'Choisir…',
    noCodes: 'aucun',
    codeMeans: (code: string) => `${code} signifie`,
    meanings: { gap: 'non noté', rating: 'une note' },
    rows: 'Les premières lignes',
    column: (number: number) => `Colonne ${number}`,
    useOf: (name: string) => `Rôle de la colonne ${name}`,
    uses: {
      long: { customer: 'Client', product: 'Produit', rating: 'Note' },
      wide: { rowLabels: 'Étiquettes', values: 'Notes' },
      table: { rowLabels: 'Étiquettes', values: 'Nombres' },
      texts: { rowLabels: 'Étiquettes', values: 'Textes' },
    },
    unused: 'Écartée',
    firstColumns: (shown: number, all: number) =>
      `Les ${shown} premières colonnes sur ${f.number(all)}.`,
  };
};
