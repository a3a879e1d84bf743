// The preview in which the user changes how a file is read, and the box for pasted cells.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Preview, Reading } from '../../engine';
import { wordRemark } from '../../messages/remark';
import type { Problem } from '../../state/app';
import { type ColumnUse, columnUse, ReadingDraft } from '../../state/reading-draft';
import { partOf, withPart } from '../../state/sources';
import type { Source } from '../../state/workspace';
import { asNamesButton } from '../notices';
import type { Page } from '../page';
import { addStyles } from '../styles';
import { field, numberInput, optionsOf, select } from '../widgets';
import styles from './dialog.css?inline';
import { changing, declined, reopen } from './line';
import { openPasted, PASTING, pastedName } from './paste';

addStyles(styles);

const SHOWN_COLUMNS = 50;
const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252',
  gb18030: 'GB18030',
};

const drafts = new WeakMap<Page, { source: Source; draft: ReadingDraft }>();
const show = (dialog?: Element) => queueMicrotask(() => (dialog as HTMLDialogElement)?.showModal());

function choice<T extends string>(
  label: string,
  value: string,
  texts: Record<T, string>,
  choose: (value: T) => void,
) {
  return field(label, select(label, value as T, optionsOf(texts), choose));
}

function modal(
  page: Page,
  title: string,
  body: unknown,
  {
    ready = true,
    open,
    close,
  }: { ready?: boolean; open(form: HTMLFormElement): void; close(): void },
) {
  const cancel = (event: Event) => (event.target as Element).closest('dialog')?.close();
  // Not a submit button, which a sandboxed frame would block.
  const accept = (event: Event) => {
    open((event.target as HTMLButtonElement).form as HTMLFormElement);
    cancel(event);
  };
  return html`<dialog class="reading" aria-label=${title} ${ref(show)} @close=${close}>
    <form @submit=${(event: Event) => event.preventDefault()}>
      <h2>${title}</h2>
      ${body}
      <div class="row">
        <button type="button" @click=${cancel}>${page.words.page.cancel}</button>
        <button type="button" class="primary" ?disabled=${!ready} @click=${accept}>${page.words.reading.open}</button>
      </div>
    </form>
  </dialog>`;
}

function textChoices({ words }: Page, draft: ReadingDraft) {
  const t = words.reading;
  const shown = { ...draft.preview?.reading, ...(draft.failure && draft.options) };
  const { sheets = [], encoding = 'utf-8', separator = ',', decimal = '.' } = shown;
  const sheetNames = sheets.map((name): [string, string] => [name, name]);
  const otherSheet = (sheet: string) =>
    draft.reshape({ sheet, layout: undefined, header: undefined, skipLines: undefined });
  const skip = (skipLines?: number) => draft.reshape({ skipLines });
  return [
    sheets.length > 0
      ? field(t.sheet, select(t.sheet, String(shown.sheet), sheetNames, otherSheet))
      : [
          choice(t.encoding, encoding, ENCODINGS, (encoding) => draft.set({ encoding })),
          choice(t.separator, separator, t.separators, (separator) => draft.reshape({ separator })),
          choice(t.decimal, decimal, t.decimals, (decimal) => draft.set({ decimal })),
        ],
    field(t.skip, numberInput(t.skip, shown.skipLines, { min: 0, max: 10_000, step: 1 }, skip)),
    choice(t.firstRow, shown.header ? 'header' : 'data', t.firstRows, (kind) =>
      draft.set({ header: kind === 'header' }),
    ),
  ];
}

function ratingsChoices({ words }: Page, draft: ReadingDraft, reading: Reading) {
  const t = words.reading;
  const named = ({ target }: { target: HTMLInputElement }) => {
    draft.names = target.files?.[0];
    draft.set({});
  };
  return [
    choice(t.layout, reading.layout, t.layouts, (layout) => draft.reshape({ layout })),
    reading.layout === 'wide'
      ? choice(t.customersIn, reading.customersIn, t.sides, (customersIn) =>
          draft.set({ customersIn }),
        )
      : nothing,
    field(
      t.names,
      html`<div class="button">${draft.names?.name ?? t.choose}<input type="file" aria-label=${t.names} @change=${named}></div>`,
    ),
  ];
}

function missingChoices({ words }: Page, draft: ReadingDraft, { missing }: Reading) {
  const t = words.reading;
  const code = draft.doubtedCode;

  const typed = ({ target }: { target: HTMLInputElement }) =>
    draft.set({ missing: target.value.split(/[,;\s]+/).filter(Boolean) });
  return [
    code &&
      choice(t.codeMeans(code), missing.includes(code) ? 'gap' : 'rating', t.meanings, (meaning) =>
        draft.set({ missing: meaning === 'gap' ? [code] : [] }),
      ),
    field(
      t.missing,
      html`<input .value=${missing.join(', ')} placeholder=${t.noCodes} @change=${typed}>`,
    ),
  ];
}

function firstRows({ words }: Page, draft: ReadingDraft, { reading, rows }: Preview) {
  const t = words.reading;
  const names = reading.columnNames.slice(0, SHOWN_COLUMNS);
  const uses = names.map((_, index) => columnUse(reading, index));
  const tint = (index: number) => (uses[index] === 'unused' ? 'unused' : 'used');
  const offered = Object.entries({ ...t.uses[reading.layout], unused: t.unused }) as [
    ColumnUse,
    string,
  ][];
  const useOf = (name: string, index: number) =>
    select(t.useOf(name || String(index + 1)), uses[index] as ColumnUse, offered, (use) =>
      draft.use(index, use, reading),
    );
  return html`<div class="first-rows" tabindex="0" role="group" aria-label=${t.rows}>
      <table>
        <thead>
          <tr>${names.map((name, index) => html`<td class=${tint(index)}>${useOf(name, index)}</td>`)}</tr>
          <tr>${names.map((name, index) => html`<th scope="col" class=${tint(index)} title=${name}>${name || t.column(index + 1)}</th>`)}</tr>
        </thead>
        <tbody>${rows.map((row) => html`<tr>${names.map((_, index) => html`<td class=${tint(index)}>${row[index]}</td>`)}</tr>`)}</tbody>
      </table>
    </div>
    ${names.length < reading.columnNames.length ? html`<small>${t.firstColumns(names.length, reading.columnNames.length)}</small>` : nothing}`;
}

function draftOf(page: Page, source: Source, file: number, problem?: Problem): ReadingDraft {
  const kept = drafts.get(page);
  if (kept?.source === source) return kept.draft;
  const kind = source.mode === 'ratings' ? 'ratings' : source.mode === 'text' ? 'texts' : 'table';
  const draft = new ReadingDraft(partOf(source, file), kind, problem?.error.remark, () =>
    page.changed(),
  );
  drafts.set(page, { source, draft });
  return draft;
}

export function readingDialog(page: Page, source: Source, file: number, problem?: Problem) {
  const { words } = page;
  const draft = draftOf(page, source, file, problem);
  const { preview, failure, kind } = draft;
  const clash = preview?.question?.code === 'same-column' ? preview.question : undefined;
  const remark = failure ?? clash ?? draft.asked ?? preview?.question;
  const body = html`
    ${remark ? html`<div class="problem"><p role="status">${wordRemark(words.remarks, remark)}</p>${asNamesButton(page, problem?.source)}</div>` : nothing}
    <div class="choices">
      ${textChoices(page, draft)}
      ${preview && kind === 'ratings' ? ratingsChoices(page, draft, preview.reading) : nothing}
      ${preview && kind !== 'texts' ? missingChoices(page, draft, preview.reading) : nothing}
    </div>
    ${preview && !failure ? firstRows(page, draft, preview) : nothing}`;
  return modal(
    page,
    words.reading.title(draft.source.files.map(({ name }) => name).join(', ')),
    body,
    {
      ready: !!preview && !failure && !clash,
      open: () =>
        void draft
          .settled()
          .then(([part, reading]) => reopen(page, withPart(source, file, { ...part, reading }))),
      close() {
        drafts.delete(page);
        if (problem) declined.add(problem);
        page.toggles.delete(changing('failed'));
        page.toggle(changing(file), false);
      },
    },
  );
}

export function pasteDialog(page: Page) {
  const t = page.words.reading;
  const body = html`<p>${page.mode === 'text' ? t.pasteLinesHelp : t.pasteHelp}</p><textarea rows="12" aria-label=${pastedName(page)} spellcheck="false"></textarea>`;
  return modal(page, t.paste, body, {
    open: (form) => openPasted(page, form.querySelector('textarea')?.value ?? ''),
    close: () => page.toggle(PASTING, false),
  });
}
