/** Long work that pauses every few milliseconds. At each pause it yields its progress: by default the share done, from 0 to 1. */
export type Work<Result, Progress = number> = Generator<Progress, Result, void>;

/** Does the work without pausing. */
export function finish<Result>(work: Work<Result, unknown>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** The same work, with its progress told in other terms. */
export function* mapProgress<Result, From, To>(
  work: Work<Result, From>,
  convert: (progress: From) => To,
): Work<Result, To> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield convert(next.value);
  }
}
