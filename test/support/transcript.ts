const PATIENCE_MS = 20_000;

/** Text that arrives bit by bit, and can be waited for. */
export class Transcript {
  text = '';
  /** What `next` has used up. */
  private seen = 0;
  private listeners = new Set<() => void>();

  add = (more) => {
    this.text += more;
    this.listeners.forEach((listener) => listener());
  };

  /** Waits for a pattern anywhere in the text, and returns its match. */
  waitFor(pattern: RegExp, from = 0) {
    const failure = new Error();
    return new Promise<RegExpExecArray>((resolve, reject) => {
      const timer = setTimeout(() => {
        failure.message = `never saw ${pattern} in:\n${this.text.slice(from).slice(-3000)}`;
        reject(failure);
      }, PATIENCE_MS);
      const check = () => {
        const match = pattern.exec(this.text.slice(from));
        if (!match) return;
        clearTimeout(timer);
        this.listeners.delete(check);
        resolve(match);
      };
      this.listeners.add(check);
      check();
    });
  }

  /** Waits for a pattern after the last one that was waited for in this way. */
  async next(pattern: RegExp) {
    const match = await this.waitFor(pattern, this.seen);
    this.seen += match.index + match[0].length;
    return match;
  }
}
