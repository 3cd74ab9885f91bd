import { processContext } from './process/context';
import { ProcessTerminal } from './process/terminal';
import { runCommand } from './run-command';

const terminal = new ProcessTerminal();
void runCommand(processContext(terminal), process.argv.slice(2)).then((status) =>
  terminal.exit(status),
);
