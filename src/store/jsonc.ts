// JSON as people write it, with comments and trailing commas: read by line, and edited in place.
import * as jsonc from 'jsonc-parser';
import { isObject } from '../engine/arguments';
import { formatNumber, quote } from '../engine/text/words';
import { Unreadable } from './decode';

/** The parser calls itself for each bracket, so this also keeps it within the stack. */
const MAX_ITEMS = 2000;
/** Its formatter fails on a line that is indented very far. */
const MAX_DEPTH = 10;
const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** A JSON object, and where its fields stand in its text. */
export interface JsonDocument {
  readonly text: string;
  readonly data: Record<string, unknown>;
  /** The line of each field, from 1, by a path such as "keys.undo". */
  readonly lines: ReadonlyMap<string, number>;
  /** The paths of the fields that are given more than once. The last one counts. */
  readonly repeated: readonly string[];
}

/** Reads an object, or names the first error and its line. A text without a value is empty. */
export function parseJsonc(text: string): JsonDocument | Unreadable {
  if (text.split(/[[{,]/, MAX_ITEMS + 2).length > MAX_ITEMS + 1) {
    return new Unreadable(`it has more than ${formatNumber(MAX_ITEMS)} brackets and commas`);
  }
  const lines = new Map<string, number>();
  const repeated: string[] = [];
  const errors: string[] = [];
  const checkDepth: jsonc.JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, path) => {
    if (path().length >= MAX_DEPTH) errors.push(`line ${line + 1}: it is nested too deeply`);
  };
  jsonc.visit(
    text,
    {
      onArrayBegin: checkDepth,
      onObjectBegin: checkDepth,
      onObjectProperty(name, _offset, _length, line, _column, parents) {
        const path = [...parents(), name].join('.');
        if (lines.has(path)) repeated.push(path);
        lines.set(path, line + 1);
      },
      onError(code, offset, length, line) {
        const fault = describeError(
          jsonc.printParseErrorCode(code),
          text.slice(offset, offset + length),
        );
        errors.push(`line ${line + 1}: ${fault}`);
      },
    },
    OPTIONS,
  );
  if (errors.length > 0) return new Unreadable(errors[0]);
  const data: unknown = jsonc.parse(text, [], OPTIONS) ?? {};
  return isObject(data)
    ? { text, data, lines, repeated }
    : new Unreadable('it must start with "{"');
}

/** The text with some fields set. Everything else, comments included, stays. */
export function withFields({ text, data }: JsonDocument, fields: object): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const options = {
    formattingOptions: { insertSpaces: indent.startsWith(' '), tabSize: indent.length },
    // After the last field, a new one would come between that field and its comment.
    getInsertionIndex: () => 0,
  };
  const set = (path: jsonc.JSONPath, old: unknown, value: unknown): void => {
    if (isObject(old) && isObject(value)) {
      const names = new Set([...Object.keys(old), ...Object.keys(value)]);
      for (const name of names) set([...path, name], old[name], value[name]);
    } else if (JSON.stringify(old) !== JSON.stringify(value)) {
      const edits =
        value === undefined ? removalOf(text, path) : jsonc.modify(text, path, value, options);
      text = jsonc.applyEdits(text, edits);
    }
  };
  set([], data, { ...data, ...fields });
  return text;
}

/** Removes a field and one comma. `modify` would take comments along, and trips on a last comma. */
function removalOf(text: string, path: jsonc.JSONPath): jsonc.Edit[] {
  const root = jsonc.parseTree(text, [], OPTIONS);
  const field = root && jsonc.findNodeAtLocation(root, path)?.parent;
  if (!field) return [];
  const previous = field.parent?.children?.findLast(({ offset }) => offset < field.offset);
  const scanner = jsonc.createScanner(text, true);
  const commas = (previous ? [field, previous] : [field]).flatMap(({ offset, length }) => {
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === ',' ? [scanner.getTokenOffset()] : [];
  });
  // A field on a line of its own takes the line break before it, unless that ends a comment.
  const before = text.slice(0, field.offset).trimEnd();
  const start = before.slice(before.lastIndexOf('\n') + 1).includes('//')
    ? field.offset
    : before.length;
  return [
    { offset: start, length: field.offset + field.length - start, content: '' },
    ...commas.slice(0, 1).map((offset) => ({ offset, length: 1, content: '' })),
  ];
}

/** Turns a code such as "CommaExpected" into words. */
function describeError(code: string, found: string): string {
  const place = found === '' ? 'the end' : quote(found.replaceAll('"', ''));
  if (code === 'InvalidSymbol') return `${place} is not JSON; text goes in straight double quotes`;
  return `${code.replace(/\B[A-Z]/g, ' $&').toLowerCase()} at ${place}`;
}
