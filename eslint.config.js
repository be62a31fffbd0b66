import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder of `src` imports only from those before it, and no feature imports another. */
const PURE = ['engine', 'tutor'];
const BASE = [...PURE, 'i18n', 'content', 'narration', 'storage', 'state', 'browser'];
const LAYERS = [...BASE, 'components', 'features', 'layouts', 'pages', 'offline', 'cli'];
const FEATURES = readdirSync('src/features');

const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})(/|$)`,
  message: 'Imports run one way, and no feature imports another. See docs/code.md.',
});
const below = (layer) => folders(LAYERS.slice(LAYERS.indexOf(layer) + 1));
const packages = { regex: '^[^.]', message: 'The engine and the tutor have no dependencies.' };
const preact = { regex: '^preact', message: 'Only browser and the folders below it use Preact.' };
const solver = {
  regex: '/engine/solver(/|$)',
  allowTypeImports: true,
  message: 'In the browser the solver runs only in a worker.',
};
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const wrapped = (name) => ({ name, message: 'Use the part of src/storage or src/browser that wraps it.' });
const WRAPPED_APIS = [
  ...['localStorage', 'sessionStorage', 'indexedDB', 'history', 'location', 'navigator', 'fetch', 'Worker'],
  ...['speechSynthesis', 'AudioContext'],
];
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

  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { rules: { 'no-nested-ternary': 'error', complexity: ['error', 15] } },
  // The solver's inner loops are written for speed.
  { files: ['src/engine/solver/{boards,endgames,order,search}.ts'], rules: { complexity: 'off' } },

  PURE.map((layer) => forbid(`src/${layer}/**`, below(layer), packages)),
  ['i18n', 'content', 'narration', 'storage', 'state'].map((layer) =>
    forbid(`src/${layer}/**`, below(layer), solver, preact),
  ),
  ['browser', 'components', 'layouts'].map((layer) => forbid(`src/${layer}/**`, below(layer), solver)),
  FEATURES.map((name) =>
    forbid(`src/features/${name}/**`, below('features'), folders(FEATURES.filter((other) => other !== name)), solver),
  ),
  // These run in the build, or are the worker.
  forbid('src/content/{experiment,openings,proofs,puzzles/allPuzzles}.ts', below('content')),
  forbid('src/browser/solver/answers.ts', below('browser')),
  // Buttons, fields and dialogs know nothing of the game.
  forbid('src/components/ui/**', below('components'), folders([...PURE, ...readdirSync('src/components')])),

  {
    // The plain `.js` files are inlined in pages, and so can import nothing.
    files: ['src/**/*.{ts,tsx,astro}'],
    ignores: ['src/{storage,browser,offline,cli}/**'],
    rules: { 'no-restricted-globals': ['error', ...WRAPPED_APIS.map(wrapped)] },
  },
  {
    files: ['src/{engine,tutor,narration,state}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', ...WRAPPED_APIS] },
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
