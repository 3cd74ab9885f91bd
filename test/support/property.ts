import fc from 'fast-check';

/** `FUZZ=50` tries fifty times as many cases, and `FUZZ_SEED` other ones. */
const { FUZZ = '1', FUZZ_SEED = '1' } = process.env;

export const SEED = Number(FUZZ_SEED);

/** The number of cases to try, of a test that usually tries so many. */
export const casesOf = (usual) => usual * Number(FUZZ);

/** Checks a property over seeded cases, so that every run tries the same ones. */
export function forAll(arbitraries, check, numRuns = 100) {
  const property = fc.property(fc.tuple(...arbitraries), (values) => void check(...values));
  fc.assert(property, { seed: SEED, numRuns: casesOf(numRuns) });
}

/** Rectangular boards of the given pieces. */
export const boards = (pieces, { minRows = 1, most = 8 } = {}) =>
  fc.integer({ min: 1, max: most }).chain((cols) => {
    const row = fc.array(fc.constantFrom(...pieces), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: minRows, maxLength: most });
  });
