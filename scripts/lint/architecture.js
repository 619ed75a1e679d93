// What docs/architecture.md says of the code, as lint settings.

import { NEWER_PROPERTIES } from '../browser-floor.js';
import { limitedImports, noCircles } from './imports.js';

/** From the bottom up. A layer imports only those before it. */
const LAYERS = ['engine', 'i18n', 'text', 'tasks', 'ui', 'playback', 'features', 'widgets', 'site'];

const PURE = /^src\/lib\/(index\.ts|(engine|i18n|text|api)\/|features\/\w+\/(core\/|words\b))/;
const PURE_FILES = ['src/lib/{engine,i18n,text,api}/**', 'src/lib/features/*/{core/**,words/**,words.ts}'];

const LIMITS = [
  ...LAYERS.map((layer, i) => ({
    files: new RegExp(`^src/lib/${layer}/`),
    never: new RegExp(`^src/(?!lib/(${LAYERS.slice(0, i + 1).join('|')})/)`),
    why: `${layer}/ may import only the layers below it.`,
  })),
  { files: PURE, only: [PURE], why: 'Pure code imports only pure code.' },
  {
    files: /^src\/cli\//,
    only: [PURE, /^(src\/cli\/|node:|picocolors$|mrmime$)/],
    why: 'The command imports only pure code, Node and its two packages.',
  },
  {
    files: /^src\/(?!cli\/|tooling\/)/,
    never: /^(node:|src\/(cli|tooling)\/)/,
    why: 'This code runs in a browser.',
  },
  { files: /^src\/(?!lib\/ui\/chart\/)/, never: /^chart\.js$/, why: 'Only ui/chart/ knows chart.js.' },
  {
    files: /^src\/(?!lib\/tasks\/|lib\/playback\/worker\/)/,
    never: /^comlink$/,
    why: 'Long work goes through tasks/.',
  },
  {
    files: /^src\/(?!lib\/ui\/navigation\/|lib\/site\/offline\.ts)/,
    never: /^\$app\/paths$/,
    why: 'Links come from ui/navigation/.',
  },
];

const DROPS_THE_CAUSE = [
  'CatchClause[param=null]',
  'SvelteAwaitCatchBlock[error=null]',
  'CallExpression[callee.property.name="catch"] > :function[params.length=0]',
  'CallExpression[callee.property.name="then"] > :function:nth-child(2)[params.length=0]',
];

/** @type {import('eslint').Linter.Config[]} */
export const architecture = [
  {
    files: ['src/**/*.{js,ts,svelte}'],
    plugins: { architecture: { rules: { 'no-circles': noCircles, imports: limitedImports(LIMITS) } } },
    rules: {
      'architecture/no-circles': 'error',
      'architecture/imports': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: DROPS_THE_CAUSE.join(', '),
          message: 'Take the error, then report it or test for the one expected.',
        },
      ],
    },
  },
  {
    files: ['src/{lib,routes}/**', 'src/service-worker.ts'],
    rules: { 'no-restricted-properties': ['error', ...NEWER_PROPERTIES] },
  },
  {
    files: PURE_FILES,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'location', 'localStorage', 'self', 'globalThis', 'process'],
        ...['performance', 'Date', 'setTimeout', 'setInterval', 'crypto', 'fetch', 'console'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }, ...NEWER_PROPERTIES],
    },
  },
];
