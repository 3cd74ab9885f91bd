/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  // Many tests run the bundle, so it is built anew for every run.
  globalSetup: '<rootDir>/scripts/build.js',
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { rootDir: '.', declaration: false } }] },
  testTimeout: 60_000,
};
