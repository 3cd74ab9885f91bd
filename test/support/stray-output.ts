/* eslint-disable no-control-regex */
import {
  BACKGROUND_QUERY,
  DEVICE_ATTRIBUTES_QUERY,
  TRUE_COLOR_QUERY,
  WIDTH_QUERY,
} from '../../src/tui/terminal/queries';

const [TAKEN, GIVEN_BACK] = ['\x1b[?1049h', '\x1b[?1049l'];
/** A frame holds text, colours, and moves of the cursor; never a new line or another control. */
const FRAME = /\x1b\[\?2026h(?:\P{Cc}|\x1b\[[\d;]*[mHCGJK])*\x1b\[\?2026l/gu;
/** Between frames: a mode, the last clearing, or a text for the clipboard. */
const CONTROL = /\x1b\[\?[\d;]+[hl]|\x1b\[m\x1b\[H\x1b\[2J|\x1b\]52;c;[\w+/=]*\x07/g;
const COMPLAINT = /(?:\(node:\d+\)|balloon-bash:).*/g;

/** What the game did not mean to send, of all that a terminal got from a run on the screen. */
export function strayOutput(raw) {
  const [start, end] = [raw.indexOf(TAKEN), raw.lastIndexOf(GIVEN_BACK)];
  if (start < 0 || end < 0) return raw;
  const owned = [WIDTH_QUERY, TRUE_COLOR_QUERY, BACKGROUND_QUERY, DEVICE_ATTRIBUTES_QUERY].reduce(
    (text, query) => text.replaceAll(query, ''),
    raw.slice(start, end).replace(FRAME, ''),
  );
  // A warning that was held back is printed afterwards, and is a fault all the same.
  const around = raw.slice(0, start) + raw.slice(end);
  return owned.replace(CONTROL, '') + (around.match(COMPLAINT) ?? []).join('\n');
}
