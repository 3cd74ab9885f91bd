import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { files } from '../../package.json';
import { ROOT } from '../support/process';

const pages = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const isShipped = (path) =>
  existsSync(join(ROOT, path)) &&
  ['README.md', ...files].some((entry) => path === entry || path.startsWith(`${entry}/`));

test('every link and picture of the README and the manual is in the package', () => {
  const targets = ['README.md', ...pages].flatMap((page) =>
    Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\(([\w./-]+)[#)]/g), ([, link]) =>
      posix.join(posix.dirname(page), link),
    ),
  );
  expect(targets).toContain('docs/pictures/balloons.gif');
  expect(targets.filter((path) => !isShipped(path))).toEqual([]);
});
