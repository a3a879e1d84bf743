import { strToU8, zipSync } from 'fflate';
import { openRatings } from 'strata-svd';

/** What a file was read as, in a form that is easy to compare. */
export async function read(source, options) {
  const ratings = await openRatings(source, options);
  const { notes, ...summary } = ratings.summary;
  const result = {
    ...summary,
    size: [summary.customers, summary.products, summary.ratings],
    customers: await ratings.customers(),
    products: await ratings.products(),
    names: await ratings.productNames(),
    notes: Object.fromEntries(notes.map((note) => [note.code, note])),
    reading: ratings.reading,
  };
  ratings.close();
  return result;
}

/** Rows of cells as text. */
export function save(rows, separator = ',', lineEnd = '\n') {
  return rows.map((row) => row.join(separator) + lineEnd).join('');
}

export function lines(count, line) {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
}

/** The smallest .xlsx of `{ name: rows }`. */
export function workbook(sheets) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value, place) => {
    if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
    const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return value && `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${index + 1}`)).join('')}</row>`;
  const each = (part) => Object.keys(sheets).map(part).join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relation}"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, index) => `<Relationship Id="s${index}" Type="${relation}/worksheet" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet ${main}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  }
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
