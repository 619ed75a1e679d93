import { Stored } from '$lib/base/browser.ts';
import { DRAFTS } from '../drafts.ts';

export const drafts = new Stored(DRAFTS);
