import type { Page } from '../views/page';

/** Gives each element its own of something, which is made when it is first asked for. */
export function perPage<Kept>(make: (page: Page) => Kept): (page: Page) => Kept {
  const kept = new WeakMap<Page, Kept>();
  return (page) => {
    const own = kept.get(page) ?? make(page);
    kept.set(page, own);
    return own;
  };
}
