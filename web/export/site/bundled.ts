// `#site` for the element as a bundler gets it.

export const scriptAddress: string | undefined = undefined;

export async function ownScript(): Promise<string> {
  return (await import('virtual:whole-script')).default;
}
