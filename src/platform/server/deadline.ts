/** The work's result, or that of `otherwise` once the time is up. The work itself is not stopped. */
export async function within<T, Late>(ms: number, work: Promise<T>, otherwise: () => Late): Promise<T | Late> {
  let timer: NodeJS.Timeout | undefined;
  const timeIsUp = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  try {
    return await Promise.race([work, timeIsUp.then(otherwise)]);
  } finally {
    clearTimeout(timer);
  }
}
