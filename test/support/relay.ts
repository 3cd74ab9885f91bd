import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between a guest and a host on the loopback address, and delays, splits and cuts the stream. */
export class Relay {
  /** Every byte that has passed, in either direction. */
  seen = '';
  /** While it is down, it turns each new connection away. */
  isDown = false;
  /** While it is losing, bytes go in and never come out, as before a cut is noticed. */
  isLosing = false;
  private sockets = new Set();
  private server = createServer({ allowHalfOpen: true }, (near) => this.join(near));
  private onLoss = () => undefined;

  constructor(
    private hostPort,
    private delayMs = 0,
  ) {}

  /** Resolves to the port for the guest. */
  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this.server.address().port;
  }

  /** Begins to lose bytes, and resolves once some are lost. */
  lose() {
    this.isLosing = true;
    return new Promise((resolve) => (this.onLoss = resolve));
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
    this.isLosing = false;
  }

  close() {
    this.cut();
    this.server.close();
  }

  private join(near) {
    if (this.isDown) return near.destroy();
    const far = connect({ port: this.hostPort, host: '127.0.0.1', allowHalfOpen: true });
    this.forward(near, far);
    this.forward(far, near);
  }

  private forward(from, to) {
    let sent = Promise.resolve();
    const later = (send) => {
      const due = new Promise((resolve) => setTimeout(resolve, this.delayMs));
      sent = sent.then(() => due).then(send);
    };
    this.sockets.add(from.setNoDelay());
    from.on('error', () => undefined);
    from.on('end', () => later(() => to.end()));
    from.on('data', (bytes) => {
      this.seen += bytes.toString('latin1');
      if (this.isLosing) return this.onLoss();
      for (let at = 0; at < bytes.length; at += 13) {
        later(() => new Promise((resolve) => to.write(bytes.subarray(at, at + 13), resolve)));
      }
    });
  }
}
