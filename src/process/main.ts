import { runCommand } from '../cli/run-command';
import { processContext } from './context';
import { ProcessTerminal } from './terminal';

const terminal = new ProcessTerminal();
void runCommand(processContext(terminal), process.argv.slice(2)).then((status) =>
  terminal.exit(status),
);
