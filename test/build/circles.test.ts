import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { preProcessFile } from 'typescript';
import { ROOT } from '../support/process';

/** Each source file with those that it imports: for values or for types, at once or on demand. */
function importsOfSource() {
  const folder = join(ROOT, 'src');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const importsOf = (file) =>
    preProcessFile(readFileSync(join(folder, file), 'utf8')).importedFiles.flatMap(
      ({ fileName }) => {
        const path = relative('.', join(dirname(file), fileName.replace(/\.js$/, '')));
        const named = [`${path}.ts`, join(path, 'index.ts')];
        return fileName.startsWith('.') ? named.filter((one) => files.includes(one)) : [];
      },
    );
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports) {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of imports.get(file)) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('the source has no import circles', () => {
  expect(circlesIn(importsOfSource())).toEqual([]);
});

test('a planted circle is found', () => {
  const imports = importsOfSource();
  imports.get(join('engine', 'errors.ts')).push(join('process', 'main.ts'));
  expect(circlesIn(imports)).not.toEqual([]);
});
