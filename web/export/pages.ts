// An exported page, alone or as a SCORM 1.2 package.
import { ownScript } from '#site';
import { escapeMarkup, offlinePage } from './offline-page';
import { type Snapshot, store } from './stored';
import { xmlCharacters } from './xml';

export async function pageBlob(snapshot: Snapshot, signal?: AbortSignal): Promise<Blob> {
  const [script, stored] = await Promise.all([ownScript(), store(snapshot, signal)]);
  return new Blob(offlinePage(script, stored), { type: 'text/html' });
}

function manifest(title: string): string {
  // The schema allows 200 characters.
  const text = escapeMarkup(xmlCharacters([...title].slice(0, 200).join('')));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="strata" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${text}</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export async function scormBlob(snapshot: Snapshot, title: string, signal?: AbortSignal) {
  const { zipSync } = await import('fflate');
  const page = await pageBlob({ ...snapshot, scorm: true }, signal);
  const files = {
    'imsmanifest.xml': new TextEncoder().encode(manifest(title)),
    'index.html': new Uint8Array(await page.arrayBuffer()),
  };
  // A large page is mostly its data, which is compressed already, and zipping would stall the tab.
  const zip = zipSync(files, { level: page.size > 2e6 ? 0 : 6 });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
