/** A query without its `?`. Values that equal their default are left out, and commas stay readable. */
export const writeQuery = (
  entries: readonly (readonly [name: string, value: unknown, usual: unknown])[],
): string =>
  entries
    .filter(([, value, usual]) => String(value) !== String(usual))
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value)).replaceAll('%2C', ',')}`)
    .join('&');
