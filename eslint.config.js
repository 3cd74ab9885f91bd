const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const regexp = require('eslint-plugin-regexp');
const ts = require('typescript-eslint');

/** From the top down: a layer imports only from those after it. */
const LAYERS = [
  'library',
  'process',
  'server',
  'cli',
  'tui',
  'play',
  'store',
  'layout',
  'games',
  'engine',
];
const GAMES = ['balloons', 'lines', 'breaker', 'drop', 'candy', 'duel', 'voyage'];
const PURE = ['games', 'engine'];
/** The files that may load a part on demand: commands, pages, games and the network. */
const LOADERS = [
  'src/{process,cli}/**',
  'src/server/server-folder.ts',
  'src/tui/{app,pages,layouts}.ts',
  'src/play/duel/connect.ts',
  'src/games/catalog.ts',
];

/** Beside the layers that make a context, only the threads' entry points may touch the process. */
const PROCESS_OWNERS = ['src/play/**/*-worker.ts'];
/** What the rights and the job queue of a context are made of. */
const PROVIDERS = [
  'src/play/addresses.ts',
  'src/play/duel/net/**',
  'src/play/solve/**',
  'src/play/jobs/worker-queue.ts',
];
const FROM_CONTEXT = 'Take it from the context.';

function layerRules(layer, extraPatterns = []) {
  const above = ['index', ...LAYERS.slice(0, LAYERS.indexOf(layer))].join('|');
  const patterns = [
    { regex: `^(\\.\\./)+(${above})(/|\\.js$|$)`, message: 'Import only from lower layers.' },
    ...extraPatterns,
  ];
  if (layer !== 'tui') patterns.push({ regex: '^blessed', message: 'blessed belongs in tui.' });
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^(?!\\.|pure-rand/)', message: 'This layer is pure.' });
  }
  return { 'no-restricted-imports': ['error', { patterns }] };
}

module.exports = defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { __dirname: 'readonly', process: 'readonly' },
    },
  },
  { files: ['{test,bench,scripts}/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: true },
      ],
    },
  },
  {
    // Players' text can be long, so no pattern may take more than linear time.
    files: ['src/**'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  LAYERS.map((layer) => ({ files: [`src/${layer}/**`], rules: layerRules(layer) })),
  {
    files: ['src/games/*/**'],
    rules: layerRules('games', [
      { regex: `^(\\.\\./)+(${GAMES.join('|')})(/|$)`, message: 'No game imports another.' },
    ]),
  },
  {
    files: ['src/**'],
    ignores: LOADERS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportExpression[source.value!=/^node:/]',
          message: 'Only the files in LOADERS load parts on demand.',
        },
      ],
    },
  },
  {
    files: ['src/{cli,tui}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['play', 'undo', 'redo'].map((property) => ({
          object: 'match',
          property,
          message: 'Only a table makes a move.',
        })),
      ],
    },
  },
  {
    files: ['src/{server,cli,tui,play}/**'],
    ignores: PROCESS_OWNERS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'console', 'globalThis', 'global'].map((name) => ({
          name,
          message: FROM_CONTEXT,
        })),
      ],
    },
  },
  {
    files: ['src/{cli,tui,play}/**'],
    ignores: [...PROCESS_OWNERS, ...PROVIDERS],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(node:)?(process|fs|os|tty|net|tls|child_process|worker_threads)(/|$)|/(process|net|solve)/|/worker-queue$',
              allowTypeImports: true,
              message: FROM_CONTEXT,
            },
          ],
        },
      ],
      // The supervisor must watch what nobody awaits, or its error would end the process.
      '@typescript-eslint/no-floating-promises': ['error', { ignoreVoid: false }],
    },
  },
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'console', 'require', 'globalThis', 'crypto', 'fetch'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
