/** The slowest that a sender may be: it must add `bytes` within each `ms` that it keeps the reader waiting. */
export interface Pace {
  bytes: number;
  ms: number;
}

export class StallError extends Error {}

/** Throws when the sender stops or only drips. Time that the reader takes between two pieces is not counted. */
export async function* readAtPace(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  pace: Pace,
): AsyncGenerator<Uint8Array> {
  let [bytes, waited] = [0, 0];
  for (;;) {
    const asked = performance.now();
    const { done, value } = await new Promise<ReadableStreamReadResult<Uint8Array>>((resolve, reject) => {
      const timer = setTimeout(() => reject(new StallError('The sender stalled')), Math.max(pace.ms - waited, 0));
      reader
        .read()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
    if (done) return;
    bytes += value.length;
    waited += performance.now() - asked;
    if (bytes >= pace.bytes) [bytes, waited] = [0, 0];
    yield value;
  }
}
