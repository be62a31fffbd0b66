import { expect, test } from 'vitest';
import { rewritePages } from '../../scripts/build/pages';
import { withPolicy } from '../../scripts/build/policy';
import { sharedChunk } from '../../scripts/build/sharedChunk';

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
