import { DEFAULTS } from '../../engine/index.ts';
import { GREATEST_LIMIT } from '../../base/index.ts';

export const nextLimit = (limit: number): number => Math.min(10 * limit, GREATEST_LIMIT);

/** A limit is raised for one board. This remembers what to return to on the next. */
export class RaisedLimits {
  readonly #origins = new Map<number, number>();

  raise(limit: number): number {
    this.#origins.set(nextLimit(limit), this.lower(limit));
    return nextLimit(limit);
  }

  /** A limit that the reader typed is kept on every board. */
  keep(limit: number): void {
    this.#origins.set(limit, limit);
  }

  /** An address does not say how its limit came about, so one above the usual counts as raised. */
  lower(limit: number): number {
    return this.#origins.get(limit) ?? Math.min(limit, DEFAULTS.limit);
  }
}
