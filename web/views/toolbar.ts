import { html, nothing } from 'lit';
import { EXAMPLES, type ExampleName, exampleNames } from '../examples';
import type { Page } from './page';
import { pasteButton } from './reading/paste';
import { closeMenus, control, download, fileButton, menu } from './widgets';

function filePicker(page: Page) {
  const t = page.words.page;
  const options = { accept: page.opened?.mode.accept, multiple: true, primary: true };
  return html`
    ${fileButton(t.openFile, options, (files) => page.openFiles(files))}
    ${pasteButton(page)}
    <small class="privacy">${t.staysHere}</small>`;
}

function exampleList(page: Page) {
  const t = page.words.page;
  const item = (name: ExampleName) => {
    const { title, about } = page.words.examples[name];
    const open = () => {
      closeMenus(page);
      void page.openExample(name);
    };
    const save = async () => (await EXAMPLES[name].files()).forEach(download);
    return html`<li>
      <button class="item" @click=${open}><b>${title}</b><small>${about}</small></button>
      <button class="small" aria-label="${t.download}: ${title}" @click=${save}>${t.download}</button>
    </li>`;
  };
  return html`<ul class="items">${exampleNames(page.mode).map(item)}</ul>`;
}

function dataLine(page: Page) {
  if (!page.opened) return html`<p class="data"></p>`;
  const { source, mode, workspace } = page.opened;
  const example = source.example && page.words.examples[source.example as ExampleName];
  const name = example ? example.title : source.files.map((file) => file.name).join(', ');
  // A line breaks between facts, and not within one.
  const facts = mode.summary(page, workspace).split(/(?<=[·.]) /);
  return html`<p class="data"><b title=${example ? example.about : name}>${name}</b> ${facts.map((fact) => html`<span>${fact}</span> `)}</p>`;
}

export function toolbar(page: Page) {
  const { opened } = page;
  if (!page.shows('toolbar')) return nothing;
  return html`<div class="toolbar">
    ${control(page, 'file', () => filePicker(page))}
    ${menu(page, 'examples', page.words.page.examples, () => exampleList(page), 'left')}
    ${dataLine(page)}
    <span class="row">${opened?.mode.controls(page, opened.workspace)}</span>
  </div>`;
}
