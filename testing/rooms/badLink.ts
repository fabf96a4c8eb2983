import { once } from 'node:events';
import net from 'node:net';

/** A poor network between players and one server on loopback. Like TCP, it keeps what it carries in order. */
export class BadLink {
  /** Gives the milliseconds for which the next piece is held up, in either direction. */
  delay: () => number = () => 0;
  /** New connections are cut at once. */
  isDown = false;
  private isStalled = false;
  private readonly sockets = new Set<net.Socket>();
  private readonly pumps = new Set<() => void>();
  private readonly server: net.Server;

  private constructor(target: URL) {
    this.server = net.createServer({ noDelay: true }, (near) => {
      if (this.isDown) return void near.destroy();
      const far = net.connect({ port: Number(target.port), host: '127.0.0.1', noDelay: true });
      this.carry(near, far);
      this.carry(far, near);
    });
  }

  static async to(target: URL): Promise<BadLink> {
    const link = new BadLink(target);
    await once(link.server.listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get url(): URL {
    return new URL(`http://127.0.0.1:${(this.server.address() as net.AddressInfo).port}/`);
  }

  /** While it is stalled nothing passes, not even the news that the other end has closed. */
  stall(isStalled: boolean): void {
    this.isStalled = isStalled;
    for (const pump of this.pumps) pump();
  }

  /** What is open now never carries anything again, and neither end is told. */
  goSilent(): void {
    this.pumps.clear();
  }

  cut(): void {
    this.goSilent();
    for (const socket of this.sockets) socket.destroy();
  }

  /** It keeps its port, which another test's server could otherwise be given. */
  goDown(): void {
    this.isDown = true;
    this.cut();
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private carry(from: net.Socket, to: net.Socket): void {
    const held: { piece: Buffer | null; isDue: boolean }[] = [];
    const pump = (): void => {
      while (this.pumps.has(pump) && !this.isStalled && held.at(0)?.isDue) {
        const { piece } = held.shift()!;
        if (piece) to.write(piece);
        else to.end();
      }
    };
    const hold = (piece: Buffer | null): void => {
      const next = { piece, isDue: false };
      held.push(next);
      setTimeout(() => ((next.isDue = true), pump()), this.delay());
    };
    this.pumps.add(pump);
    this.sockets.add(from);
    from.on('data', hold).on('error', () => {});
    from.on('close', () => hold(null));
  }
}
