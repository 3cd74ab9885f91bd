// A seed and moves must give the same game for good. Games of the first release are in fixtures/v1.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGame, matchFrom, reportOf } from '../../src';

const GOLDEN = join(__dirname, '../fixtures/golden');

test.each(readdirSync(GOLDEN))('the golden game %s replays to the same end', (file) => {
  const report = JSON.parse(readFileSync(join(GOLDEN, file), 'utf8'));
  expect(reportOf(matchFrom(findGame(report.game), report))).toEqual(report);
});
