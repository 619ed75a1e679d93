import { PROGRAMS_FORMAT } from './formats/programs.ts';
import { Stored } from './stored.ts';

/** The check page's programs, the newest first. */
export const programs = new Stored(PROGRAMS_FORMAT);
