/** Numbers, plurals and lists, as one language writes them. */
export class Format {
  private readonly formats = new Map<string, Intl.NumberFormat>();

  constructor(readonly lang: string) {}

  private with(options: Intl.NumberFormatOptions, value: number): string {
    const key = JSON.stringify(options);
    const format =
      this.formats.get(key) ??
      new Intl.NumberFormat(this.lang, { signDisplay: 'negative', ...options });
    this.formats.set(key, format);
    return format.format(value).replace('-', '−');
  }

  /** With at most `digits` decimals. */
  number(value: number, digits = 2): string {
    return this.with({ maximumFractionDigits: digits }, value);
  }

  /** With exactly `digits` decimals. */
  fixed(value: number, digits = 2): string {
    return this.with({ minimumFractionDigits: digits, maximumFractionDigits: digits }, value);
  }

  signed(value: number, digits = 2): string {
    const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return this.with({ ...decimals, signDisplay: 'exceptZero' }, value);
  }

  /** With at most `digits` significant digits, and short when large. */
  short(value: number, digits = 3): string {
    const notation = Math.abs(value) >= 1e4 ? 'compact' : 'standard';
    return this.with({ maximumSignificantDigits: digits, notation }, value);
  }

  percent(share: number, digits = 0): string {
    return this.with({ style: 'percent', maximumFractionDigits: digits }, share);
  }

  plural(count: number, one: string, other: string): string {
    this.pluralRules ??= new Intl.PluralRules(this.lang);
    return this.pluralRules.select(count) === 'one' ? one : other;
  }
  private pluralRules?: Intl.PluralRules;

  /** A count with its noun: "1 layer", "1,200 ratings". */
  count(count: number, one: string, other: string): string {
    return `${this.number(count)} ${this.plural(count, one, other)}`;
  }

  list(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    return new Intl.ListFormat(this.lang, { type }).format(items);
  }
}

/** French keeps its high punctuation and its quotation marks on the line of their word. */
export const spaced = (text: string, lang: string | undefined): string =>
  lang === 'fr' ? text.replace(/ (?=[:;?!»])|(?<=«) /g, '\u00a0') : text;

/** A table of messages, with every text that it holds or makes `spaced`. */
export function typeset<Table>(table: Table, lang: string): Table {
  const set = (part: unknown): unknown => {
    if (typeof part === 'string') return spaced(part, lang);
    if (typeof part === 'function') return (...values: unknown[]) => set(part(...values));
    if (Array.isArray(part)) return part.map(set);
    if (typeof part !== 'object' || !part) return part;
    return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, set(inner)]));
  };
  return lang === 'fr' ? (set(table) as Table) : table;
}
