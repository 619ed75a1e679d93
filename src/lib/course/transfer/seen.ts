// The drafts that have left this device in a file, or reached it in one. Whatever it holds now came after them, which
// tells the newer of two drafts even when a clock is wrong.

import { versioned } from '../../base/index.ts';
import { hashOf } from '../../homework/index.ts';
import type { Draft, Drafts } from '../stages/drafts.ts';

/** Their stamps, the newest first. */
export type SeenDrafts = readonly number[];

const MOST_SEEN = 500;

export const SEEN_DRAFTS = versioned<SeenDrafts>({
  key: 'knights-tour-lab:seen-drafts',
  version: 1,
  field: 'stamps',
  read: (content) => (Array.isArray(content) ? content.filter(Number.isSafeInteger) : []),
});

/** Any edit gives a draft another stamp. */
export const stampOf = (key: string, { editedAt, text }: Draft): number =>
  hashOf(`${key} ${editedAt} ${text}`);

export const withSeen = (seen: SeenDrafts, drafts: Drafts): SeenDrafts =>
  [...new Set([...[...drafts].map((entry) => stampOf(...entry)), ...seen])].slice(0, MOST_SEEN);
