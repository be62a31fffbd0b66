import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const folders = (...names) => ({
  regex: `(^|/)(${names.join('|')})(/|$)`,
  message: 'Imports run one way: pages, components, tutor, engine.',
});
const packages = { regex: '^[^.]', message: 'The engine and the tutor have no dependencies.' };
const solver = {
  regex: '/engine/solver(/|$)',
  allowTypeImports: true,
  message: 'In the browser the solver runs only in a worker.',
};

const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', 'test-results', 'playwright-report', '.stryker-tmp', 'reports']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  // The type checker reports undefined names, and knows each file's globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbid(
    ['src/engine/**'],
    [packages, folders('tutor', 'content', 'i18n', 'storage', 'components', 'layouts', 'pages')],
  ),
  forbid(['src/tutor/**'], [packages, folders('content', 'i18n', 'storage', 'components', 'layouts', 'pages')]),
  forbid(['src/{content,i18n,storage}/**/*.ts'], [folders('components', 'layouts', 'pages'), solver]),
  // It runs in the build, never in the browser.
  forbid(['src/content/puzzles/stock.ts'], [folders('components', 'layouts', 'pages')]),
  forbid(['src/components/**/*.{ts,tsx}'], [folders('layouts', 'pages'), solver], ['**/*.worker.ts']),
  {
    files: ['src/{engine,tutor}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'location'] },
  },
);
