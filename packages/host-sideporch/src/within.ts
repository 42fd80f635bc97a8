/** What the promise gives, or `late` once it has taken `ms`. The work itself goes on. */
export function within<T, Late>(ms: number, work: Promise<T>, late: Late): Promise<T | Late> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
