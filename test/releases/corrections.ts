interface Correction {
  /** The recording that holds the wrong result. */
  release: number;
  /** Matches the lines that the failing test prints. Name the right value, so that it stays checked. */
  difference: RegExp;
  /** Why the released result was wrong. A result that is only different now is a break. */
  reason: string;
}

const CORRECTIONS: Correction[] = [];

export function uncorrected(release: number, differences: string[], corrections = CORRECTIONS): string[] {
  const known = corrections.filter((correction) => correction.release === release);
  return differences.filter((line) => !known.some(({ difference }) => difference.test(line)));
}
