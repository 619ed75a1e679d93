// Reading and writing the query of an address.

import { refusalFrom, type Refusal } from './refusal.ts';

export interface ParsedQuery<State> {
  readonly state: State;
  readonly refusals: Refusal[];
}

/** What apps and advertisers add to a link that passes through them. */
const TRACKING = /^(utm_|from$|spm$|isappinstalled$)|clid$/;

/** Whether a query is empty, but for tracking. */
export const namesNothing = (query: string): boolean =>
  [...new URLSearchParams(query).keys()].every((name) => TRACKING.test(name));

export type Readers<State> = Record<string, (text: string, state: State) => Partial<State>>;

/** Each reader sees what those before it read. A refused value leaves its default in place. */
export function readParameters<State>(
  query: string,
  defaults: State,
  readers: Readers<State>,
): ParsedQuery<State> {
  const parameters = new URLSearchParams(query);
  const refusals: Refusal[] = [];
  let state = defaults;
  for (const [name, read] of Object.entries(readers)) {
    const text = parameters.get(name);
    const refusal = text === null ? null : refusalFrom(() => (state = { ...state, ...read(text, state) }));
    if (refusal) refusals.push(refusal);
  }
  for (const [field, value] of parameters) {
    if (!Object.hasOwn(readers, field) && !TRACKING.test(field))
      refusals.push({ field, value, expected: { kind: field === 'holes' ? 'rectangle' : 'known-name' } });
  }
  return { state, refusals };
}

export type QueryEntry = readonly [name: string, value: unknown, usual: unknown];

/** A query without its `?`. Values that equal their default are left out, and commas and spaces stay short. */
export const writeQuery = (entries: readonly QueryEntry[]): string =>
  entries
    .filter(([, value, usual]) => String(value) !== String(usual))
    .map(
      ([name, value]) =>
        `${name}=${encodeURIComponent(String(value)).replaceAll('%2C', ',').replaceAll('%20', '+')}`,
    )
    .join('&');
