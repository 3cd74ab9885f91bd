import type { Command, Option } from 'commander';
import type { Shell } from './flags';
import { shownOptions } from './help';

/** What may follow some command words. */
interface CommandPath {
  /** The command words so far, each after a space; empty at the start. */
  readonly path: string;
  readonly words: readonly (readonly [word: string, help: string])[];
  readonly options: readonly Option[];
  readonly takesFile: boolean;
}

/** A script that teaches a shell the commands, flags and values of the program. */
export function completionScript(program: Command, shell: Shell): string {
  return { bash, zsh, fish }[shell](pathsOf(program, ''));
}

function pathsOf(command: Command, path: string): CommandPath[] {
  const choices = command.registeredArguments.flatMap((argument) => argument.argChoices ?? []);
  // With no command word, the flags are those of the first game.
  const owners = command.parent ? [command] : [command.commands[0], command];
  const commandPath: CommandPath = {
    path,
    words: [
      ...command.commands.map((child) => [child.name(), child.description()] as const),
      ...choices.map((choice) => [choice, ''] as const),
    ],
    options: [...owners.flatMap(shownOptions), command.createOption('--help', 'print the help')],
    takesFile:
      command.registeredArguments.some((argument) => argument.name() === 'file') ||
      command.name() === 'resume',
  };
  return [
    commandPath,
    ...command.commands.flatMap((child) => pathsOf(child, `${path} ${child.name()}`)),
  ];
}

function takesFile(option: Option): boolean {
  return option.flags.endsWith('<file>');
}

/** The flags that are followed by a value, which is then no command whatever it says. */
function valueFlags(paths: readonly CommandPath[]): string[] {
  const options = paths.flatMap((commandPath) => commandPath.options);
  return [...new Set(options.flatMap(({ required, long }) => (required && long ? [long] : [])))];
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The part that bash and zsh share: from the words before the cursor, set `offers` and `files`. */
function chooseOffers(paths: readonly CommandPath[]): string {
  const cases = paths.flatMap(({ path, words, options, takesFile: files }) => [
    ...options
      .filter((option) => option.required)
      .map((option) => {
        const offer = takesFile(option)
          ? 'files=1'
          : `offers='${option.argChoices?.join(' ') ?? ''}'`;
        return `    '${path}:${option.long ?? ''}') ${offer} ;;`;
      }),
    `    '${path}:'*) offers='${[...words.map(([word]) => word), ...options.map(({ long }) => long)].join(' ')}'${files ? ' files=1' : ''} ;;`,
  ]);
  return `  local at='' offers='' files='' word='' is_value=''
  for word in "\${before[@]}"; do
    case "$is_value$at $word" in ${paths
      .slice(1)
      .map(({ path }) => quoted(path))
      .join('|')}) at="$at $word" ;; esac
    case $word in ${[...valueFlags(paths), "'='"].join('|')}) is_value=1 ;; *) is_value='' ;; esac
  done
  case "$at:$word" in
${cases.join('\n')}
  esac`;
}

/** bash splits `--theme=li` into three words. Its version 3.2, on macOS, does not, and lacks compopt. */
function bash(paths: readonly CommandPath[]): string {
  return `_balloon_bash() {
  local before=("\${COMP_WORDS[@]:1:COMP_CWORD-1}") current=\${COMP_WORDS[COMP_CWORD]}
  case $current in
    =) current='' ;;
    --*=*) before+=("\${current%%=*}") current=\${current#*=} ;;
    *) [[ \${COMP_WORDS[COMP_CWORD-1]} == = ]] && before=("\${COMP_WORDS[@]:1:COMP_CWORD-2}") ;;
  esac
${chooseOffers(paths)}
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
  if [[ $files && $current != -* ]]; then
    COMPREPLY=($(compgen -W "$offers" -X '-*' -- "$current"))
    local IFS=$'\\n'
    if ((\${#COMPREPLY[@]})) || ! compopt -o default 2>/dev/null; then
      compopt -o filenames 2>/dev/null
      COMPREPLY+=($(compgen -f -- "$current"))
    fi
  fi
}
complete -F _balloon_bash balloon-bash`;
}

function zsh(paths: readonly CommandPath[]): string {
  return `#compdef balloon-bash
_balloon-bash() {
  local -a before=("\${(@)words[2,CURRENT-1]}")
  compset -P 1 '--*=' && before+=("\${IPREFIX%=}")
${chooseOffers(paths)}
  if [[ -n $files && $PREFIX != -* ]]; then
    compadd -- \${\${=offers}:#-*}
    _files
  else
    compadd -- \${=offers}
  fi
}
if [[ $funcstack[1] == _balloon-bash ]]; then _balloon-bash "$@"; else compdef _balloon-bash balloon-bash; fi`;
}

function fish(paths: readonly CommandPath[]): string {
  const rules = paths.flatMap(({ path, words, options, takesFile: files }) => {
    const complete = `complete -c balloon-bash -n "__balloon_bash_at '${path}'"`;
    return [
      ...(files ? [`${complete} -F`] : []),
      ...words.map(([word, help]) => `${complete} -a ${word} -d ${quoted(help)}`),
      ...options.map((option) => {
        const value = takesFile(option)
          ? ' -r -F'
          : ` -x -a '${option.argChoices?.join(' ') ?? ''}'`;
        return `${complete} -l ${option.name()}${option.required ? value : ''} -d ${quoted(option.description)}`;
      }),
    ];
  });
  return `function __balloon_bash_at
  set -l at ''
  set -l last ''
  for word in (commandline -opc)[2..]
    not contains -- "$last" ${valueFlags(paths).join(' ')}
    and contains -- "$at $word" ${paths.map(({ path }) => quoted(path)).join(' ')}; and set at "$at $word"
    set last $word
  end
  test "$at" = "$argv[1]"
end
complete -c balloon-bash -f
${rules.join('\n')}`;
}
