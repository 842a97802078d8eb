const MOST_SILENT_SECONDS = 60;
const MOST_SILENT_SECONDS_IN_LONG_WORK = 3600;

interface Watchdog {
  asked(): void;
  answered(): void;
  allowLong<T>(work: () => Promise<T>): Promise<T>;
  stop(): void;
}

/** Calls `onHang` when the embedded engine owes an answer for too long. It cannot time out its own statements. */
export function startWatchdog(onHang: (seconds: number) => void): Watchdog {
  let [unanswered, longWorks, silentSeconds] = [0, 0, 0];
  // It counts ticks and reads no clock, or a laptop that wakes from sleep would look hung.
  const timer = setInterval(() => {
    if (unanswered === 0) return;
    const most = longWorks > 0 ? MOST_SILENT_SECONDS_IN_LONG_WORK : MOST_SILENT_SECONDS;
    if (++silentSeconds >= most) onHang(silentSeconds);
  }, 1000).unref();

  return {
    asked() {
      unanswered++;
    },
    answered() {
      unanswered--;
      silentSeconds = 0;
    },
    allowLong(work) {
      longWorks++;
      return work().finally(() => longWorks--);
    },
    stop: () => clearInterval(timer),
  };
}
