export type Progress = (line: string) => void;

const STEPS = 10;

/** Returns the function that counts work done. It reports each tenth, which suits a terminal and a cron log alike. */
export function tally(progress: Progress, what: string, total: number): (more: number) => void {
  let done = 0;
  const step = (): number => Math.floor((done / total) * STEPS);
  return (more) => {
    const before = step();
    done += more;
    if (step() > before) progress(`${what}: ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')}`);
  };
}
