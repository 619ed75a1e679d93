const reported = new WeakSet<Error>();

/** Writes a failure to the console with its stack, once however many places hear of it. */
export function reportFailure(thrown: unknown): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
  if (!reported.has(error)) console.error(error);
  reported.add(error);
  return error;
}

/** For a refusal that the site works round, such as blocked storage. The console still says what happened. */
export function noteRefusal(what: string, error: unknown): void {
  console.warn(what, error);
}
