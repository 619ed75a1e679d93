import { NEWER_METHODS } from '../../scripts/browser-floor.js';

function remove(methods) {
  for (const [path, names] of Object.entries(methods)) {
    const owner = path.split('.').reduce((outer, name) => outer?.[name], globalThis);
    for (const name of names) delete owner?.[name];
  }
}

const REMOVAL = `(${remove})(${JSON.stringify(NEWER_METHODS)});`;

/** Takes what Chrome 109 lacks out of a page, and out of its workers, which are made from blobs. */
export const AS_OLD_BROWSER = `${REMOVAL}
  window.Blob = new Proxy(Blob, {
    construct: (Real, [parts, options]) =>
      new Real(options?.type?.includes('javascript') ? [${JSON.stringify(REMOVAL)}, ...parts] : parts, options),
  });`;
