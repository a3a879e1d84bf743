// Links to a state, and the code that embeds it.
import { scriptAddress } from '#site';
import { fragmentOf } from '../state/address';
import type { App } from '../state/app';
import { type Settings, settingTexts, without } from '../state/settings';
import { escapeMarkup } from './offline-page';
import { settingsToPassOn } from './passed-on';
import { storedSources } from './stored';

export interface Links {
  /** A bundled element has no site to link to. */
  link: string | undefined;
  script: string | undefined;
  iframe: string | undefined;
  /** Only this computer can follow the link. */
  local: boolean;
  /** What is open but cannot be in a link. */
  lacksData: boolean;
  lacksLesson: boolean;
}

const isWeb = ({ protocol }: URL) => /^https?:$/.test(protocol);

function isLocal(address: URL): boolean {
  return (
    !isWeb(address) ||
    /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(address.hostname)
  );
}

/** A file's address as any page can use it. A `data:` address is the data itself, so it stays out. */
function publicAddress(address: string): string | undefined {
  const url = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI);
  return url && isWeb(url) ? url.href : undefined;
}

function scriptCode(address: string, settings: Settings): string {
  const attributes = settingTexts(settings).map(
    ([name, text]) => ` ${name}="${escapeMarkup(text)}"`,
  );
  return `<script src="${escapeMarkup(address)}" defer></script>\n<strata-svd${attributes.join('')}></strata-svd>`;
}

export function linksOf(app: App, standalone: boolean): Links {
  const { source } = app.opened ?? {};
  const settings = { ...settingsToPassOn(app) };
  settings.src &&= publicAddress(settings.src);
  // A teacher's lesson may be named by its address.
  if (/[./:]/.test(settings.lesson ?? '')) settings.lesson &&= publicAddress(settings.lesson);
  const inPage = standalone && !!source && storedSources.has(source);
  const lacksData = !inPage && source?.origin !== 'example' && !settings.src;
  if (lacksData || source?.origin === 'user') Object.assign(settings, without('quotesData'));

  const home = standalone
    ? location.href.split('#')[0]
    : scriptAddress && new URL('index.html', scriptAddress).href;
  const link = home && home + fragmentOf(settings);
  return {
    link,
    script: scriptAddress && scriptCode(scriptAddress, settings),
    iframe:
      link &&
      `<iframe src="${escapeMarkup(link)}" title="Strata" width="100%" height="800" allow="clipboard-write"></iframe>`,
    local: !!home && isLocal(new URL(home)),
    lacksData,
    lacksLesson: !inPage && !!app.customLesson && !settings.lesson,
  };
}
