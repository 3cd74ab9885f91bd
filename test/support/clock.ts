/** A clock that moves only when it is told to. */
export class FakeClock {
  now = 0;
  private alarms = [];

  after(ms, run) {
    const alarm = { at: this.now + Math.max(0, ms), run };
    this.alarms.push(alarm);
    return () => void (this.alarms = this.alarms.filter((other) => other !== alarm));
  }

  /** How many alarms are set. */
  get pending() {
    return this.alarms.length;
  }

  /** Lets time pass, and rings each alarm at its own time. */
  advance(ms) {
    const end = this.now + ms;
    for (let next; (next = this.alarms.sort((a, b) => a.at - b.at)[0])?.at <= end;) {
      this.now = this.alarms.shift().at;
      next.run();
    }
    this.now = end;
  }

  /** `advance` in small steps, between which promises settle. */
  async pass(ms, step = 10) {
    for (let left = ms; left > 0; left -= step) {
      this.advance(Math.min(step, left));
      for (let turn = 0; turn < 5; turn++) await undefined;
    }
  }
}
