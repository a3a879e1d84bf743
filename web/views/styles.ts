/** The one style sheet, which every element adopts. Code that loads on demand adds its own rules. */
export const sheet = new CSSStyleSheet();

let rules = '';

export function addStyles(...texts: string[]): void {
  rules += texts.join('\n');
  sheet.replaceSync(rules);
}
