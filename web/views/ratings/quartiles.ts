import { html, nothing } from 'lit';
import '../../charts/bars';
import type { Bar } from '../../charts/bars';
import type { Evaluation, Figure, Ranking } from '../../engine';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { type Panel, panel } from '../panel';
import { sentence } from '../widgets';

type Content = Pick<Panel, 'lead' | 'body' | 'numbers'>;

/** Shares are drawn on 0 to 70%, or to 100% if they need it, so that the axis seldom moves with k. */
function barsChart(label: string, bars: Bar[], level: number | null) {
  const highest = Math.max(
    ...bars.flatMap((bar) => [bar.interval?.[1] ?? bar.value, bar.beside?.value ?? 0]),
  );
  return html`<strata-bars .picture=${{ label, bars, level, top: highest <= 0.7 ? 0.7 : 1 }}></strata-bars>`;
}

function ofRatings({ words }: Page, evaluation: Evaluation): Content {
  const { f, ratings: t } = words;
  const { quartiles, liked, likedShare, rmse, mae } = evaluation;
  const overall = likedShare ?? 0;
  const text = (value: Figure, format: (value: number) => string) =>
    value === null ? '–' : format(value);
  const bars = quartiles.map(
    (quartile, index): Bar => ({
      value: quartile.likedShare ?? 0,
      text: text(quartile.likedShare, (share) => f.percent(share)),
      interval: [quartile.likedLow ?? 0, quartile.likedHigh ?? 0],
      captions: [t.quarters[index] ?? '', text(quartile.meanRating, t.meanOf)],
    }),
  );
  const top = quartiles[3];
  const helps = (top?.likedLow ?? 0) > overall;
  const share = (value: Figure) => text(value, (known) => f.percent(known, 2));
  const exact = (value: Figure) => text(value, (known) => f.fixed(known, 6));
  const rough = (value: Figure) => text(value, (known) => f.fixed(known, 3));
  return {
    lead:
      typeof top?.likedShare === 'number'
        ? t.topQuarter(top.likedShare, overall, liked, helps)
        : t.tooFewForQuarters,
    body: () => barsChart(t.likedByQuarter(bars.map((bar) => bar.text)), bars, overall),
    numbers: () => ({
      head: t.quartileColumns,
      rows: quartiles.map((quartile, index) => [
        t.quarters[index] ?? '',
        f.number(quartile.count),
        exact(quartile.meanRating),
        `${rough(quartile.meanLow)} – ${rough(quartile.meanHigh)}`,
        share(quartile.likedShare),
        `${share(quartile.likedLow)} – ${share(quartile.likedHigh)}`,
      ]),
      note: `RMSE ${exact(rmse)} · MAE ${exact(mae)}`,
    }),
  };
}

function ofPurchases({ words }: Page, ranking: Ranking | null): Content {
  const { f, ratings: t } = words;
  if (!ranking) return { lead: t.judgingLists, body: () => html`<div class="chart"></div>` };
  const bars = ranking.quarterShares.map((value, index): Bar => {
    const popular = ranking.popularity.quarterShares[index] ?? 0;
    const beside = { value: popular, text: f.percent(popular) };
    return { value, text: f.percent(value), captions: [t.quarters[index] ?? ''], beside };
  });
  return {
    lead: t.purchasesOnTop(bars[3]?.value ?? 0, bars[3]?.beside?.value ?? 0),
    body: () => barsChart(t.purchasesByQuarter(bars.map((bar) => bar.text)), bars, 0.25),
    numbers: () => ({
      head: t.purchaseColumns,
      rows: bars.map(({ captions, value, beside }) => [
        ...captions,
        f.percent(value, 2),
        f.percent(beside?.value ?? 0, 2),
      ]),
    }),
  };
}

export function quartilesPanel(page: Page, { view, model }: RatingsWorkspace) {
  const t = page.words.ratings;
  const { evaluation, ranking } = view;
  const base = { name: 'quartiles', title: t.quartiles };
  if (evaluation.hidden === 0) {
    const hide = html`<p><button @click=${() => page.set({ holdout: 0.1 })}>${t.hideSome}</button></p>`;
    const asked = model.settings.holdout > 0;
    return panel(page, {
      ...base,
      lead: asked ? t.tooFewToHide : t.nothingHidden,
      body: () => (asked ? nothing : hide),
    });
  }
  const content = model.hasRatings ? ofRatings(page, evaluation) : ofPurchases(page, ranking);
  return panel(page, {
    ...base,
    ...content,
    body: () => html`${content.body()}
      <p class="foot">${sentence(t.errors(evaluation))} ${evaluation.unlearnable > 0 ? t.unlearnable(evaluation.unlearnable) : ''}</p>`,
  });
}
