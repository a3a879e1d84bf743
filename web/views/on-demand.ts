import type { Page } from './page';

/** A module that loads when a view first asks for it. Until then the view gets undefined. */
export function onDemand<Module>(load: () => Promise<Module>): (page: Page) => Module | undefined {
  let module: Module | undefined;
  const waiting = new WeakSet<Page>();
  return (page) => {
    if (module || waiting.has(page)) return module;
    waiting.add(page);
    const loaded = (found: Module) => {
      module = found;
      page.changed();
    };
    load().then(loaded, (error) => page.fail(error));
    return undefined;
  };
}
