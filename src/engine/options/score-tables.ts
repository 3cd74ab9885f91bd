import { type OptionDescriptor, type Options, type OptionValue, valueIn } from './option';
import { descriptorsOf, type Setup, withDefaults } from './setup';

/** Options as a match or a record holds them; the board plays no part here. */
type TableOptions = Omit<Options, 'board'>;

/** Equal for matches that share a score table. It has no display text, which may change. */
export function tableKey(setup: Setup, options: TableOptions): string {
  return tableOptions(setup, options)
    .map(({ name, value }) => `${name}=${String(value)}`)
    .sort()
    .join(' ');
}

/** The heading of a score table, such as "12x10, 4 colours, items". */
export function tableLabel(setup: Setup, options: TableOptions): string {
  return tableOptions(setup, options)
    .map(({ name, value, descriptor }) => {
      if (descriptor.tell) return descriptor.tell(value, options);
      if (descriptor.type === 'number') return `${name} ${String(value)}`;
      return descriptor.type === 'switch' ? value && name : String(value);
    })
    .filter(Boolean)
    .join(', ');
}

/** The names of the options that fix part of the deal, which the seed would otherwise decide. */
export function dealFixingOptions(setup: Setup): string[] {
  return [
    'board',
    ...descriptorsOf(setup).flatMap(([name, { type }]) => (type === 'list' ? [name] : [])),
  ];
}

function tableOptions(
  setup: Setup,
  options: TableOptions,
): { name: string; value: OptionValue; descriptor: OptionDescriptor }[] {
  const resolved = withDefaults(setup, options);
  return descriptorsOf(setup).flatMap(([name, descriptor]) => {
    const value = valueIn(resolved, name);
    return value === undefined || descriptor.type === 'list' ? [] : [{ name, value, descriptor }];
  });
}
