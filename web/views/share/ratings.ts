// What the ratings mode offers: its tables, and its recipe as code.
import { html, nothing } from 'lit';
import { pythonScript } from '../../export/code/python';
import { rScript } from '../../export/code/r';
import { type Recipe, scriptsCanRead, tidyReading } from '../../export/code/recipe';
import { inert } from '../../export/csv';
import type { Offer } from '../../export/offer';
import * as tables from '../../export/ratings-tables';
import { storedSources } from '../../export/stored';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Sharing } from './sharing';

const LIST = 10;
const MOST_EMPTY_CELLS = 2e7;
const TIDY = 'share-tidy';

const fitOf = ({ ratings, model, view }: RatingsWorkspace): tables.Fit => ({
  ratings,
  model,
  k: view.k,
});

export function ratingsOffers({ t, page }: Sharing, workspace: RatingsWorkspace): Offer[] {
  const fit = fitOf(workspace);
  const { customers, products } = fit.ratings.summary;
  const { evaluation, spectrum } = workspace.view;
  const judged = { liked: evaluation.liked, sortBy: page.current.sort };
  const table = (
    name: string,
    title: string,
    rows: Extract<Offer, { rows: unknown }>['rows'],
    about?: string,
  ): Offer => ({ name: `${name}.csv`, title, about, rows });
  return [
    table(
      'recommendations',
      t.recommendations,
      (call) => tables.recommendationRows(fit, LIST, call),
      t.recommendationsAbout,
    ),
    fit.model.hidden > 0 &&
      table(
        'recommendations-refitted',
        t.refitted,
        (call) => tables.refittedRows(fit, LIST, call),
        t.refittedAbout,
      ),
    table(
      'predictions',
      t.predictions,
      (call) => tables.predictionRows(fit, call),
      t.predictionsAbout,
    ),
    table(
      'statistics',
      t.statistics,
      (call) => tables.statisticRows(fit, judged, call),
      t.statisticsAbout,
    ),
    table('customer-factors', t.customerFactors, () => tables.factorRows(fit, 'customers')),
    table('product-factors', t.productFactors, () => tables.factorRows(fit, 'products')),
    table('spectrum', t.spectrum, (call) => tables.spectrumRows(fit, spectrum.weights, call)),
    customers * products <= MOST_EMPTY_CELLS &&
      table('empty-cells', t.emptyCells, (call) => tables.recommendationRows(fit, products, call)),
  ].filter((offer) => offer !== false);
}

export function codeSection(sharing: Sharing, workspace: RatingsWorkspace) {
  const { page, t, stem } = sharing;
  const { ratings, model, view } = workspace;
  const { reading, summary } = ratings;
  const source = page.opened?.source;
  const [original] = source?.files ?? [];
  // Whoever opens an exported page has not got its file.
  const forced =
    !source ||
    source.files.length > 1 ||
    storedSources.has(source) ||
    !scriptsCanRead(reading, summary);
  const own = forced || page.toggles.has(TIDY) ? undefined : original;
  const file = own?.name ?? `${stem}-tidy.csv`;
  const customer = view.person.entry?.id;
  const recipe: Recipe = {
    ...model.settings,
    ...{ file, summary, k: view.k, liked: view.evaluation.liked, comments: t.comments },
    reading: own ? reading : tidyReading(reading),
    sortBy: page.current.sort ?? 'score',
    hides: model.hidden > 0,
    hasRatings: model.hasRatings,
    customer: own || customer === undefined ? customer : inert(customer),
  };
  const listed = { name: file, title: file };
  const data: Offer = own
    ? { ...listed, file: () => own }
    : { ...listed, rows: (call) => tables.tidyRows(fitOf(workspace), call) };
  const { download } = page.words.page;
  const box = (language: string, name: string, code: string) => {
    const save = () => sharing.save({ name, title: language, file: () => new Blob([code]) });
    return sharing.copyable(
      language,
      code,
      14,
      html`<button class="small" aria-label="${download}: ${language}" @click=${save}>${download}</button>`,
    );
  };
  return html`
    <p>${model.settings.method === 'svd' ? t.codeAbout(file) : t.otherMethod(file)}</p>
    <div class="row">
      ${sharing.checkbox(t.tidy, TIDY, forced)}
      ${own && source?.origin === 'user' ? nothing : html`<button class="small" @click=${() => sharing.save(data, file)}>${download} ${file}</button>`}
    </div>
    ${box('Python', 'recipe.py', pythonScript(recipe))} ${box('R', 'recipe.R', rScript(recipe))}`;
}
