/** "1 balloon", "2 balloons", "3 candies". */
export function plural(count: number, noun: string): string {
  const many = /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
  return `${count} ${count === 1 ? noun : many}`;
}

/** The text with a capital first letter. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** Drops what a terminal would obey instead of showing: controls, line breaks and bidi marks. */
export function dropControls(text: string): string {
  // Spelled as ranges, since Unicode property classes cost start-up time even when unused.
  return text.replace(
    /[^ -~\xa0-\u{10ffff}]|[\ud800-\udfff\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu,
    '',
  );
}

/** Someone's input, quoted and cut short for a one-line message. */
export function quote(text: string): string {
  return `"${dropControls(text.length > 24 ? `${text.slice(0, 21)}...` : text)}"`;
}

/** Blanks the fence lines around a code block that was pasted from Markdown. */
export function dropFences(text: string): string {
  return text.replace(/^[ \t]*```\w*[ \t]*$/gm, '');
}

/** "1,240". Asking `Intl` would cost more than all the rest of a frame. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3}){1,7}$)/g, ',');
}

/** "0:07", "12:05", "1:02:03". */
export function formatDuration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
