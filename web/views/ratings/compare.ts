import { html, nothing } from 'lit';
import '../../charts/lines';
import { POINTS } from '../../charts/palette';
import type { Comparison, Contender, Figure } from '../../engine';
import { wordRemark } from '../../messages/remark';
import { comparisonOf } from '../../state/comparison';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { panel } from '../panel';
import { sentence } from '../widgets';
import { COMPARE } from './controls';

function switchTo(page: Page, name: Contender['name'], k: Figure): void {
  if (name === 'popularity' || name === 'mean')
    page.set({ method: 'svd', centre: 'customer', k: 0 });
  else if (name === 'uncentred') page.set({ method: 'svd', centre: 'none', k: k ?? undefined });
  else
    page.set({ method: name, centre: name === 'svd' ? 'customer' : undefined, k: k ?? undefined });
}

function verdicts(page: Page, comparison: Comparison) {
  const t = page.words.ratings.compare;
  const verdict = (on: 'ratings' | 'lists') => {
    const { best, level } = comparison[on] ?? {};
    const winner = comparison.contenders.find(({ name }) => name === best);
    if (!winner || !level) return nothing;
    const use = () => switchTo(page, winner.name, on === 'ratings' ? winner.ratingK : winner.listK);
    return html`<p class="row">
      <span>${sentence(t.best[on](t.names[winner.name]))} ${level.length > 0 ? t.withinNoise(level.map((name) => t.names[name])) : ''}</span>
      <button class="small" @click=${use}>${t.use[on]}</button>
    </p>`;
  };
  return [verdict('ratings'), verdict('lists')];
}

function table(page: Page, comparison: Comparison, colourOf: (name: Contender['name']) => string) {
  const { f, ratings, remarks } = page.words;
  const t = ratings.compare;
  const cell = (value: Figure, text: (value: number) => string, best = false, k: Figure = null) =>
    html`<td class=${best ? 'best' : ''}>${value === null ? '–' : text(value)}${value === null || k === null ? nothing : html` <small>k = ${k}</small>`}</td>`;
  const three = (value: number) => f.fixed(value, 3);
  return html`<div class="numbers" tabindex="0" role="group" aria-label=${t.title}><table>
    <thead><tr>${t.columns.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>
      ${comparison.contenders.map(
        (row) => html`<tr>
          <th scope="row"><i class="swatch" .style=${`--key:${colourOf(row.name)}`}></i>${t.names[row.name]}</th>
          ${cell(row.rmse, three, comparison.ratings?.best === row.name, row.ratingK)}
          ${cell(row.topLiked, (share) => f.percent(share))}
          ${cell(row.ndcg, three, comparison.lists?.best === row.name, row.listK)}
          ${cell(row.recall, three)} ${cell(row.fitSeconds, t.seconds)}
        </tr>`,
      )}
      ${comparison.refused.map(
        ({ name, remark }) =>
          html`<tr><th scope="row">${t.names[name]}</th><td class="refused" colspan="5">${wordRemark(remarks, remark)}</td></tr>`,
      )}
    </tbody>
  </table></div>`;
}

export function comparePanel(page: Page, workspace: RatingsWorkspace) {
  const { f, ratings } = page.words;
  const t = ratings.compare;
  const run = comparisonOf(workspace, page);
  const { comparison } = run;
  // The uncentred errors are so far off that they would flatten the others.
  const drawn =
    comparison?.contenders.filter(({ name, rmse }) => rmse !== null && name !== 'uncentred') ?? [];
  const colourOf = (name: Contender['name']) =>
    POINTS[page.theme].groups[drawn.findIndex((row) => row.name === name)] ?? 'transparent';
  const longest = Math.max(2, ...drawn.map(({ errors }) => errors.length));
  const lines = drawn.map(({ name, errors, rmse }) => ({
    colour: colourOf(name),
    name: t.names[name],
    curve: errors.length > 0 ? errors : Array<Figure>(longest).fill(rmse),
  }));
  const close = () => {
    run.stop();
    page.toggle(COMPARE, false);
  };
  return panel(page, {
    name: 'compare',
    opened: true,
    title: t.title,
    lead: workspace.model.hidden === 0 ? t.nothingHidden : t.lead(comparison?.sampled ?? false),
    tools: [
      run.state === 'stopped'
        ? html`<button class="small" @click=${() => run.start()}>${t.resume}</button>`
        : nothing,
      page.toggles.has(COMPARE)
        ? html`<button class="small" @click=${close}>${page.words.page.close}</button>`
        : nothing,
    ],
    body: () =>
      comparison
        ? html`
          <div aria-live="polite">${run.state === 'done' ? verdicts(page, comparison) : html`<p class="quiet">${t.unfinished}</p>`}</div>
          <div class="standings">
            ${table(page, comparison, colourOf)}
            ${lines.length > 0 ? html`<strata-lines .picture=${{ label: t.chart, lines, text: (value: number) => f.number(value, 3) }}></strata-lines>` : nothing}
          </div>`
        : nothing,
  });
}
