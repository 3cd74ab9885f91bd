// The least program that owns a Terminal. It shows what the terminal layer knows, paints a frame
// for each key unless the terminal is behind, and copies what is pasted.
import { processContext } from '../../src/process/context';
import { ProcessTerminal } from '../../src/process/terminal';
import { cellsOf } from '../../src/layout/columns';
import { Supervisor } from '../../src/play/supervisor';
import { Terminal } from '../../src/tui/terminal/terminal';
import { blankGrid } from './blank-grid';

let typed = '';

function paint() {
  if (terminal.isBehind) return;
  const { width, height } = terminal.size;
  const glyphs = blankGrid(width, height);
  [`${width}x${height}`, JSON.stringify(terminal.capabilities), `typed ${typed}.`].forEach(
    (line, y) => cellsOf(line).forEach((char, x) => (glyphs.chars[y * width + x] = char)),
  );
  terminal.paint(glyphs);
}

const terminal = new Terminal(
  { ...processContext(new ProcessTerminal()), supervisor: new Supervisor() },
  {
    onInput(input) {
      if (input.kind === 'key') typed += input.key;
      if (input.kind === 'paste') {
        typed += input.text;
        terminal.copy(input.text);
      }
      paint();
    },
    onBlank: paint,
    onSuspend: () => undefined,
    onCaughtUp: paint,
    onRefusal: () => undefined,
    onClosed: (status) => process.exit(Number(status)),
  },
  { mouse: true, color: true },
);
paint();
