/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  // Many tests run the bundle, so it is built anew for every run.
  globalSetup: '<rootDir>/scripts/build.js',
  testMatch: ['**/*.test.ts'],
  transform: {
    '\\.ts$|(@exodus|shlex).+\\.js$': [
      'ts-jest',
      { tsconfig: { rootDir: '.', declaration: false, module: 'commonjs', allowJs: true } },
    ],
  },
  // These libraries come only as ES modules.
  transformIgnorePatterns: ['node_modules.(?!@exodus|shlex)'],
  // An import() names the .js file, as TypeScript asks.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // Most of the time goes into waiting for child processes, so no core is left out.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
