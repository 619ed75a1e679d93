// All of teach/ that other modules may use, and that runs anywhere.

export type { ListingName } from './scenes.ts';

export { labPageText } from './words/lab.ts';
export { worksheetText } from './words/page.ts';
