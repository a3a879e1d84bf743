// Where the site is, and all its code. The build picks classic.ts or bundled.ts as `#site`.
import { type Site, wholeScript } from '../offline-page';

declare const strataSite: Site & {
  address?: string;
  fetch(name: string, seen: Set<string>): Promise<void>;
};

/** The address of `strata.js`. An offline page has none. */
export const scriptAddress: string | undefined = strataSite.address || undefined;

export async function ownScript(): Promise<string> {
  const seen = new Set<string>();
  await Promise.all(strataSite.names.map((name) => strataSite.fetch(name, seen)));
  return wholeScript(strataSite);
}
