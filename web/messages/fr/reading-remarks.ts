import type { Format } from '../format';
import type { Remark, RemarkTable } from '../remark';

export const readingRemarks = (f: Format) => {
  const quoted = (names: string[]) => names.map((name) => `« ${name} »`);
  const listed = (items: string[], count: number) =>
    count > items.length ? `${items.join(', ')} et d’autres` : f.list(items);
  const names = ({ values, count }: Remark) => listed(quoted(values), count);
  const lines = ({ values: [, ...first], count }: Remark) =>
    `${f.plural(first.length, 'ligne', 'lignes')} ${listed(first, first.length < 5 ? 0 : count)}`;
  const rows = (count: number) => f.count(count, 'ligne écartée', 'lignes écartées');
  const columns = (count: number) => f.count(count, 'colonne écartée', 'colonnes écartées');
  const beyond = (count: number, things: string) =>
    `dépasse la limite de ${f.number(count / 1e6)} millions de ${things}.`;

  return {
    'bad-source': () => 'Donnez un Blob, un Uint8Array ou le texte du fichier, et non son chemin.',
    'bad-option': ({ values: [name, value] }) => `« ${value} » ne convient pas à l’option ${name}.`,
    'file-too-large': () => 'Le fichier dépasse la limite de 2 Go.',
    'file-gone': () => 'Le fichier n’a pas pu être lu. S’il a été déplacé ou modifié, rouvrez-le.',
    'several-files': () =>
      'Ouvrez un fichier de notes, seul ou avec un fichier qui nomme ses produits.',
    empty: () => 'Le fichier est vide.',
    binary: () =>
      'Ce fichier est binaire, ce n’est pas du texte. Enregistrez le tableau en CSV (UTF-8) ou en .xlsx.',
    'header-only': () => 'Le fichier a un en-tête, mais aucune ligne en dessous.',
    'one-column': () =>
      'Le fichier n’a qu’une colonne. Il faut un client et un produit, séparés par une virgule, un point-virgule ou une tabulation.',
    'no-ratings': () =>
      'Le fichier ne contient aucune note. Les réponses en mots, comme « D’accord », doivent être changées en nombres.',
    'no-numbers': () => 'Le fichier n’a aucune colonne de nombres.',
    'no-names': () => 'Le fichier n’a aucune colonne de noms.',
    'text-column': ({ values }) =>
      `La colonne « ${values[0]} » contient du texte, pas des nombres.`,
    'unknown-column': ({ values: [name, ...known], count }) =>
      `Le fichier n’a pas de colonne « ${name} ». Il a ${known.length > 0 ? listed(quoted(known), count) : `${f.count(count, 'colonne', 'colonnes')}, sans en-tête`}.`,
    'same-column': () => 'Le client, le produit et la note doivent être des colonnes différentes.',
    'unclosed-quote': ({ line }) => `La ligne ${line} ouvre un guillemet (") jamais refermé.`,
    unreadable: (r) =>
      `La ligne ${r.line} est illisible : « ${r.values[0]} ». Une cellule manque, est en trop ou n’est pas un simple nombre, comme 4 (${f.count(r.count, 'défaut', 'défauts')} en tout).`,
    'cell-too-long': ({ line, count }) =>
      `Une cellule de la ligne ${line} dépasse la limite de ${count < 2 ** 20 ? '64 Ko' : '1 Mo'}.`,
    'too-many-columns': ({ line, count }) => `La ligne ${line} ${beyond(count, 'colonnes')}`,
    'too-many-ratings': ({ count }) => `Le fichier ${beyond(count, 'notes')}`,
    'too-many-customers': ({ count }) => `Le fichier ${beyond(count, 'clients')}`,
    'too-many-products': ({ count }) => `Le fichier ${beyond(count, 'produits')}`,
    'too-many-cells': ({ count }) => `Le tableau ${beyond(count, 'cellules')}`,
    'workbook-too-large': () =>
      'Décompressé, le classeur dépasse la limite de 200 Mo. Enregistrez la feuille en CSV.',
    'bad-workbook': () =>
      'C’est une archive zip ou un classeur abîmé. Décompressez-la, ou enregistrez la feuille en CSV ou en .xlsx.',
    'old-workbook': () =>
      'Ce classeur est ancien (.xls) ou protégé par un mot de passe. Enregistrez-le en .xlsx simple ou en CSV.',
    'unknown-sheet': ({ values: [name, ...known] }) =>
      `Le classeur n’a pas de feuille « ${name} ». Il a ${f.list(quoted(known))}.`,

    'ambiguous-layout': () =>
      'Le fichier peut être long (une note par ligne) ou large (une colonne par produit). Choisissez la disposition.',
    'ambiguous-columns': () =>
      'On ne sait pas quelles colonnes portent le client et le produit. Choisissez les colonnes.',
    'ambiguous-rating': ({ values }) =>
      `La note peut être dans la colonne ${f.list(quoted(values), 'disjunction')}. Choisissez les colonnes.`,
    'ambiguous-decimal': ({ values, line }) =>
      `« ${values[0]} »${line ? `, ligne ${line},` : ''} peut avoir des décimales ou des milliers. Choisissez le séparateur décimal.`,
    'ambiguous-zeros': ({ count }) =>
      `Le tableau a ${f.count(count, 'zéro', 'zéros')} et aucune cellule vide : 0 peut être une note ou signifier « non noté ». Choisissez les codes de valeur manquante.`,
    'ambiguous-missing': ({ values }) =>
      `${values[0]} est très loin de l’échelle des autres notes, et peut signifier « non noté ». Choisissez les codes de valeur manquante.`,

    sheet: ({ values, count }) => `Feuille lue : « ${values[0]} », sur ${f.number(count)}.`,
    'title-lines': ({ count }) =>
      `${f.count(count, 'ligne ignorée', 'lignes ignorées')} au-dessus du tableau.`,
    purchases: () => 'Aucune colonne ne porte de note : chaque ligne compte pour un achat.',
    'missing-assumed': ({ values, count }) =>
      `Lu comme « non noté » : ${f.list(values)} (${f.count(count, 'cellule', 'cellules')}).`,
    'repeated-pairs': ({ count }) =>
      `${f.count(count, 'note répétée fusionnée', 'notes répétées fusionnées')} : les notes d’un client pour un même produit deviennent leur moyenne.`,
    'repeated-purchases': ({ count }) =>
      `${f.count(count, 'achat répété additionné', 'achats répétés additionnés')}.`,
    'unreadable-rows': (r) =>
      `${f.count(r.count, 'ligne illisible écartée', 'lignes illisibles écartées')} (${lines(r)}) : « ${r.values[0]} ».`,
    'unreadable-cells': (r) =>
      `${f.count(r.count, 'cellule non numérique écartée', 'cellules non numériques écartées')} (${lines(r)}) : « ${r.values[0]} ».`,
    'missing-ratings': (r) => `${rows(r.count)}, faute de note (${lines(r)}).`,
    'no-customer': (r) => `${rows(r.count)}, faute de client (${lines(r)}).`,
    guests: (r) => `Les invités sont désignés par leur e-mail (${lines(r)}).`,
    'yes-no': () => 'Oui compte pour 1, et non pour 0.',
    'odd-spaces': () =>
      'Espaces insécables des identifiants lues comme des espaces, signes invisibles retirés.',
    'unit-columns': (r) =>
      `Lu comme du texte : ${names(r)}. Pour en faire des variables, retirez l’unité de chaque cellule.`,
    'row-numbers': (r) => `${names(r)} numérote les lignes : ce n’est pas une variable.`,
    returns: (r) => `Retours ou annulations : ${rows(r.count)} (${lines(r)}).`,
    'empty-texts': (r) => `${rows(r.count)}, faute de texte (${lines(r)}).`,
    'summary-rows': (r) => `Totaux ou moyennes : ${rows(r.count)} (${lines(r)}).`,
    'summary-columns': (r) => `Totaux : ${columns(r.count)} (${names(r)}).`,
    'text-columns': (r) => `Texte : ${columns(r.count)} (${names(r)}).`,
    'off-scale-columns': (r) => `Nombres autres que des notes : ${columns(r.count)} (${names(r)}).`,
    'unrated-customers': ({ count }) =>
      `${f.count(count, 'client écarté', 'clients écartés')}, faute de note.`,
    'unrated-products': ({ count }) =>
      `${f.count(count, 'produit écarté', 'produits écartés')}, faute de note.`,
    'unnamed-products': ({ count }) =>
      `Il manque ${f.count(count, 'produit', 'produits')} dans le fichier des noms.`,
    'names-unmatched': () => 'Aucun identifiant du fichier des noms n’est un produit noté.',
    'names-unreadable': ({ line }) =>
      `Le fichier des noms est illisible${line ? ` à partir de la ligne ${line}` : ''}. Il lui faut une colonne d’identifiants de produits et une de noms.`,
  } satisfies RemarkTable;
};
