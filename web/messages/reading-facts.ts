type Named = { index: number; name: string } | null;

/** What the messages use of how a file was read. */
export interface ReadingFacts {
  layout: 'long' | 'wide' | 'table' | 'texts';
  separator: string;
  decimal: string;
  encoding: string;
  header: boolean;
  sheet: string | null;
  customersIn: 'rows' | 'columns';
  customer: Named;
  product: Named;
  rating: Named;
  rowLabels: Named;
  values: Named[];
}
