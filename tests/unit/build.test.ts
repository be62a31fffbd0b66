import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { rewritePages } from '../../scripts/build/pages';
import { withPolicy } from '../../scripts/build/policy';
import { sharedChunk } from '../../scripts/build/sharedChunk';
import { LESSON_SECTIONS } from '../../src/features/lesson/sections';
import { catalogs } from '../../src/i18n/catalogs';

test('the policy’s step fails on a page that has no place for it', () => {
  expect(withPolicy('<meta charset="utf-8"><script>1</script>')).toContain("script-src 'self' 'sha256-");
  expect(() => withPolicy('<meta charset=utf-8>')).toThrow('has no <meta charset="utf-8">');
});

test('a step fails if there are no pages', () =>
  expect(rewritePages(new Map(), (html) => html)).rejects.toThrow('no built pages'));

test('the shared chunk’s step fails if the bundler never met its modules', () => {
  const done = sharedChunk('/').hooks['astro:build:done'];
  expect(() => done({ dir: new URL('file:///nowhere/'), assets: new Map() })).toThrow('did not share');
});

test('a lesson names every section of messages that its scripts use, and no other', async () => {
  const islands = readdirSync('src/features/lesson').flatMap((name) =>
    name.endsWith('.tsx') ? `features/lesson/${name}` : [],
  );
  const scripts = [
    'components/player/LessonEnd.tsx',
    'components/player/playerControls.ts',
    'layouts/everyPage.ts',
    'layouts/site/chrome.ts',
  ];
  const { outputFiles } = await build({
    entryPoints: [...islands, ...scripts].map((path) => `src/${path}`),
    ...{
      bundle: true,
      format: 'esm',
      packages: 'external',
      write: false,
      outdir: 'unused',
      loader: { '.css': 'empty' },
    },
  });
  const code = outputFiles.map(({ text }) => text).join();
  const used = Object.keys(catalogs.en).filter((name) => new RegExp(`(\\bt\\d*|sections)\\.${name}\\b`).test(code));
  expect([...LESSON_SECTIONS].sort()).toEqual(used.sort());
  expect(code).not.toMatch(/\bt\d*\[|} = t\d*;|pageWords\(\)\.(?!page\b)/);
});
