import type { RemarkTable } from '../remark';

export const storedRemarks = {
  'newer-format': ({ values: [found, known] }) =>
    `This comes from a newer Strata (format ${found}; this one reads format ${known}). Open it with a newer Strata.`,
  'damaged-page': () => 'The data inside this page is damaged. Export the page again.',
} satisfies RemarkTable;
