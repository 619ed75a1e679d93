import type { Language } from '$lib/base/index.ts';
import { href } from '$lib/ui/browser.ts';
import { writeLab } from '../address.ts';
import type { Lab } from '../lab.ts';

/** The whole address that students are given. Only a browser knows it. */
export const labLink = (lab: Lab, language: Language): string =>
  new URL(href(language, 'check/cases/', writeLab(lab)), location.href).href;

/** The query, safe between double quotes in any shell. */
export const quotedLab = (lab: Lab): string =>
  `--assignment "${writeLab(lab).replaceAll('!', '%21') || 'seed=1'}"`;
