/** Runs with real time, from wherever a test puts it. */
export function movableClock() {
  let offset = 0;
  const now = () => new Date(Date.now() + offset);
  return {
    now,
    set(moment: string | Date) {
      offset = new Date(moment).getTime() - Date.now();
    },
    advance({ days = 0, hours = 0, minutes = 0 }) {
      offset += ((days * 24 + hours) * 60 + minutes) * 60_000;
    },
    reset() {
      offset = 0;
    },
  };
}

/** Far enough back that it is the past in every time zone, and near enough that a new record takes it. */
export function lastMonth(plusDays = 0): string {
  return new Date(Date.now() + (plusDays - 30) * 86_400_000).toISOString().slice(0, 10);
}
