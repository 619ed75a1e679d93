import type { ReaderLanguage } from '$lib/base/index.ts';
import c from '../../../../../content/line-by-line/visit.c?raw';
import java from '../../../../../content/line-by-line/visit.java?raw';
import py from '../../../../../content/line-by-line/visit.py?raw';

interface VisitProgram {
  readonly source: string;
  /** How the language writes true and false. */
  spell(value: boolean): string;
}

export const PROGRAMS: Record<ReaderLanguage, VisitProgram> = {
  c: { source: c, spell: (value) => (value ? '1' : '0') },
  java: { source: java, spell: String },
  py: { source: py, spell: (value) => (value ? 'True' : 'False') },
};
