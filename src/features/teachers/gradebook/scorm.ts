// An assignment as a SCORM 1.2 package. It frames the site, and so holds nothing that can go stale.
import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../../../components/share/embedCode';
import { hashOf } from '../../../content/hash';
import { PASS_MARK } from '../../../content/rulesCheck';
import type { Words } from '../../../i18n';
import { itemsOf } from '../../../state/assignment/assignment';
import type { Assignment } from '../../../state/assignment/assignment';
import { GRADEBOOK_FRAME } from '../../../storage/frameStorage';
import reporter from './reporter.js?raw';

/** The standard's limit. */
const LONGEST_TITLE = 200;

const manifestOf = (title: string, url: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="last-stone-${hashOf(url).toString(36)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${title}</title>
      <item identifier="assignment" identifierref="page" isvisible="true">
        <title>${title}</title>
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

function pageOf(t: Words, assignment: Assignment, title: string, url: string): string {
  const passMark = assignment.kind === 'check' ? (100 * PASS_MARK) / itemsOf(assignment).length : '';
  const unreached = escapeMarkup(t.gradebook.unreached({ site: new URL(url).host }));
  return `<!doctype html>
<html lang="${t.locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
  body { display: flex; flex-direction: column; height: 100vh; margin: 0; font: 1.1rem system-ui, sans-serif }
  iframe { flex: 1; width: 100%; border: 0 }
  p { margin: 1rem }
</style>
<p role="alert" hidden data-unreached="${unreached}" data-unrecorded="${escapeMarkup(t.gradebook.unrecorded())}"></p>
<iframe name="${GRADEBOOK_FRAME}" src="${escapeMarkup(url)}" title="${title}" data-pass-mark="${passMark}" allow="fullscreen"></iframe>
<script type="module">
${reporter}</script>
</html>
`;
}

/** `url` is the assignment's embed. */
export function scormPackage(t: Words, assignment: Assignment, name: string, url: string): Uint8Array<ArrayBuffer> {
  const title = escapeMarkup([...name.replace(/[\p{Cc}\ufffe\uffff]/gu, '')].slice(0, LONGEST_TITLE).join(''));
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(title, url)),
    'index.html': strToU8(pageOf(t, assignment, title, url)),
  };
  return new Uint8Array(zipSync(files));
}
