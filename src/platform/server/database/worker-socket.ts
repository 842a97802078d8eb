import { Duplex } from 'node:stream';

/** As much of `net.Socket` as `pg` uses. */
export class WorkerSocket extends Duplex {
  constructor(
    readonly connection: number,
    private readonly send: (bytes: Uint8Array) => void,
  ) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  /** Fails its queries as a dropped network connection would. */
  lose({ message }: Error): void {
    this.destroy(Object.assign(new Error(message), { code: 'ECONNRESET' }));
  }

  setNoDelay(): void {}

  ref(): void {}

  unref(): void {}

  override _read(): void {}

  // `pg` corks the messages of one query, so they cross to the worker together.
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.send(new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk))));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
