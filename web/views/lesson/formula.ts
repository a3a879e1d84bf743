// A small notation for formulas, as MathML: A^T, σ_1, x_{ij}, √λ, {A v}/σ.
import { html, mathml } from 'lit';

const TOKEN = /\d+(?:[.,]\d+)?|"[^"]*"|\p{L}+|\S/gu;

function leaf(token: string) {
  if (/^\d/.test(token)) return mathml`<mn>${token}</mn>`;
  if (/^".*"$/.test(token))
    return mathml`<mtext>${token.slice(1, -1).replaceAll(' ', '\u00a0')}</mtext>`;
  return /^\p{L}/u.test(token)
    ? mathml`<mi>${token}</mi>`
    : mathml`<mo stretchy="false">${token}</mo>`;
}

export function formula(source: string) {
  const tokens = [...(source.match(TOKEN) ?? [])];
  const takes = (token: string) => tokens[0] === token && !!tokens.shift();
  const atom = (): unknown => {
    if (takes('{')) return row();
    return takes('√') ? mathml`<msqrt>${atom()}</msqrt>` : leaf(tokens.shift() ?? '');
  };
  const scripted = () => {
    const base = atom();
    const below = takes('_') && atom();
    const above = takes('^') && atom();
    if (below && above) return mathml`<msubsup>${base}${below}${above}</msubsup>`;
    if (below) return mathml`<msub>${base}${below}</msub>`;
    return above ? mathml`<msup>${base}${above}</msup>` : base;
  };
  const row = () => {
    const items: unknown[] = [];
    while (tokens.length > 0 && !takes('}')) {
      const item = scripted();
      items.push(takes('/') ? mathml`<mfrac>${item}${scripted()}</mfrac>` : item);
    }
    return mathml`<mrow>${items}</mrow>`;
  };
  return html`<math display="block">${row()}</math>`;
}
