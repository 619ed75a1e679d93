// Which of the reader's programs a report can hold.

import {
  READER_LANGUAGE_NAMES,
  READER_LANGUAGES,
  type KeptProgram,
  type ReaderLanguage,
} from '../../base/index.ts';
import { languageOf } from '../../homework/index.ts';
import type { Drafts, TestRun } from '../stages/drafts.ts';
import { originOf, type Origin } from './origin.ts';

export interface ReportProgram {
  readonly source: 'pass' | 'draft' | 'check';
  /** 0 for the check page. */
  readonly stage: number;
  /** Its language, or for the check page its file's name, if it has one. */
  readonly name: string;
  readonly text: string;
  readonly runs: readonly TestRun[];
  readonly origin: Origin;
}

interface Shelves {
  readonly drafts: Drafts;
  readonly programs: readonly KeptProgram[];
  readonly language: ReaderLanguage;
}

/** From here on, each stage is a whole program that some assignment asks for. */
const FIRST_WHOLE = 3;

/**
 * The likeliest first: the furthest pass, and then the latest draft and the latest program of the check page. An
 * untouched skeleton or example is not offered.
 */
export function reportPrograms(
  { drafts, programs, language: preferred }: Shelves,
  ourLines: ReadonlySet<number>,
): ReportProgram[] {
  const stages = [...drafts].flatMap(([key, draft]) => {
    const language = READER_LANGUAGES.find((known) => key.startsWith(`${known}/`));
    return language ? [{ ...draft, language, stage: Number(key.split('/')[1]) }] : [];
  });
  const atStage = (
    { stage, language }: (typeof stages)[number],
    text: string,
  ): Omit<ReportProgram, 'source' | 'runs'> => ({
    stage,
    text,
    name: READER_LANGUAGE_NAMES[language],
    origin: originOf(text, language === 'py', ourLines),
  });

  const passes = stages
    .sort((a, b) => b.stage - a.stage || Number(b.language === preferred) - Number(a.language === preferred))
    .flatMap(({ pass }, i) =>
      pass ? [{ ...atStage(stages[i], pass.text), source: 'pass' as const, runs: pass.runs }] : [],
    )
    .filter(({ stage, name }, i, all) => i === 0 || (stage >= FIRST_WHOLE && name === all[0].name));

  const unpassed = stages
    .filter(({ text, pass }) => text !== pass?.text)
    .map((draft) => ({ ...atStage(draft, draft.text), source: 'draft' as const, at: draft.editedAt }));
  const checked = programs.map(({ text, name, keptAt = 0 }) => ({
    source: 'check' as const,
    stage: 0,
    name,
    text,
    at: keptAt,
    origin: originOf(text, languageOf(text, name) === 'Python', ourLines),
  }));
  const others = [...unpassed, ...checked]
    .filter(({ origin, text }) => origin !== 'ours' && passes.every((pass) => pass.text !== text))
    .sort((a, b) => b.at - a.at)
    .filter(({ source }, i, all) => all.findIndex((other) => other.source === source) === i);

  return [...passes, ...others.map((program) => ({ ...program, runs: [] }))];
}
