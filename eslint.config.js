import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder imports only from those before it. */
const BASE = ['engine', 'tutor', 'gameplay', 'i18n', 'content', 'narration', 'browser'];
const SHARED = ['ui', 'prose', 'qr', 'board', 'rules-picker', 'match', 'exercise', 'learners', 'sets'];
/** Any other folder of components is a feature, and imports no other feature. */
const FEATURES = readdirSync('src/components').filter((name) => !SHARED.includes(name));
const TOP = ['layouts', 'pages', 'offline', 'cli'];

const folders = (names) => ({
  regex: `^(\\.\\./)+(src/)?(components/)?(${names.join('|')})(/|$)`,
  message: 'Imports run one way, and no feature imports another. See docs/code.md.',
});
const packages = { regex: '^[^.]', message: 'The engine, the tutor and gameplay have no dependencies.' };
const solver = {
  regex: '/engine/solver(/|$)',
  allowTypeImports: true,
  message: 'In the browser the solver runs only in a worker.',
};
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const after = (layers, name) => layers.slice(layers.indexOf(name) + 1);
const aboveBase = (name) => folders([...after(BASE, name), 'components', ...TOP]);
const onlyInBrowser = (name) => ({ name, message: 'Use the part of src/browser that wraps it.' });
const BROWSER_APIS = ['localStorage', 'sessionStorage', 'history', 'location', 'navigator', 'fetch', 'Worker'];
/** Neither plugin knows these. */
const TOO_NEW = ['AbortSignal.timeout', 'AbortSignal.any', 'URL.canParse', 'URL.parse'].map((name) => {
  const [object, property] = name.split('.');
  return { object, property, message: 'Safari 15.4 lacks it.' };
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

  BASE.map((name, place) => forbid(`src/${name}/**`, aboveBase(name), place < 3 ? packages : solver)),
  // These run in the build, or are the worker.
  forbid('src/content/{openings,proofs,puzzles/stock}.ts', aboveBase('content')),
  forbid('src/browser/solver/solver.worker.ts', aboveBase('browser')),
  SHARED.map((name) =>
    forbid(`src/components/${name}/**`, folders([...after(SHARED, name), ...FEATURES, ...TOP]), solver),
  ),
  forbid('src/components/ui/**', folders([...after(SHARED, 'ui'), ...FEATURES, ...TOP, 'engine', 'tutor', 'gameplay'])),
  FEATURES.map((name) =>
    forbid(`src/components/${name}/**`, folders([...FEATURES.filter((other) => other !== name), ...TOP]), solver),
  ),
  forbid('src/layouts/**', folders(['pages', 'cli']), solver),

  {
    // The plain `.js` files are inlined in pages, and so can import nothing.
    files: ['src/**/*.{ts,tsx,astro}'],
    ignores: ['src/{browser,offline,cli}/**'],
    rules: { 'no-restricted-globals': ['error', ...BROWSER_APIS.map(onlyInBrowser)] },
  },
  {
    files: ['src/{engine,tutor,gameplay,narration}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', ...BROWSER_APIS] },
  },

  // What a reader's browser runs must suit the browserslist. The build lowers syntax, but adds no built-in.
  {
    files: ['src/**/*.{js,ts,tsx}'],
    ignores: ['src/cli/**'],
    extends: [compat.configs['flat/recommended'], esX.configs['flat/restrict-to-es2022']],
    // With types, a method is known for an array's or a set's wherever it is called.
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Older than ES2022, but not in Safari before 16.4.
      'es-x/no-regexp-lookbehind-assertions': 'error',
      // Newer than ES2022, but in all three browsers.
      'es-x/no-array-prototype-findlast-findlastindex': 'off',
      'no-restricted-properties': ['error', ...TOO_NEW],
      // The bundler reads these.
      'es-x/no-import-attributes': 'off',
      'es-x/no-json-modules': 'off',
    },
  },
);
