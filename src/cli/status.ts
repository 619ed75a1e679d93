// How a command ends.

/** `no` is an honest answer: no tour, a limit reached, a faulty tour. */
export const EXIT = { success: 0, no: 1, usage: 2 } as const;
export type Status = (typeof EXIT)[keyof typeof EXIT];

/** Its message, already in the reader's language, is shown as one line. */
export class UsageError extends Error {}
