import { setTimeout } from 'node:timers/promises';

const POLL_MS = 1000;

interface Work<Item> {
  atOnce: number;
  /** Claims up to that many. Neither this nor `run` may throw. */
  take(count: number): Promise<Item[]>;
  run(item: Item): Promise<void>;
}

/**
 * Fills each place as soon as it is free. pg-boss's own worker waits for the slowest task of a batch, and rests after
 * every batch however long the queue is.
 */
export class LaneWorker<Item> {
  private readonly running = new Map<Item, Promise<unknown>>();
  private readonly loop: Promise<void>;
  private isStopped = false;
  private rest = new AbortController();

  constructor(private readonly work: Work<Item>) {
    this.loop = this.keepWorking();
  }

  private async keepWorking(): Promise<void> {
    while (!this.isStopped) {
      this.rest = new AbortController();
      const free = this.work.atOnce - this.running.size;
      for (const item of free > 0 ? await this.work.take(free) : []) this.start(item);
      await setTimeout(POLL_MS, undefined, { signal: this.rest.signal }).catch(() => {});
    }
  }

  private start(item: Item): void {
    const ended = this.work.run(item).finally(() => {
      this.running.delete(item);
      this.rest.abort();
    });
    this.running.set(item, ended);
  }

  /** Takes no more, and returns what is still unfinished after the grace. */
  async stop(graceMs: number): Promise<Item[]> {
    this.isStopped = true;
    this.rest.abort();
    const finished = this.loop.then(() => Promise.all(this.running.values()));
    await Promise.race([finished, setTimeout(graceMs, undefined, { ref: false })]);
    return [...this.running.keys()];
  }
}
