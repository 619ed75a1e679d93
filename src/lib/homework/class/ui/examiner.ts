// The page's way to run and mark programs.

import { reportFailure } from '$lib/base/browser.ts';
import { startCasesWorker } from '../../grade/ui/drawing.ts';
import type { SourceLanguage } from '../../run/program.ts';
import { compilerFor, type Compiler } from '../../run/ui/compilers.ts';
import { workplaceFor } from '../../run/ui/workplace.ts';
import type { Project } from '../intake/programs.ts';
import type { Examiner } from '../marking.ts';

export const compilerOf = (language: SourceLanguage): Compiler | null =>
  language === 'Java' ? null : compilerFor(language);

/** First fetches the compilers that these need, so a failed download is no student's result. */
export async function examinerFor(
  projects: readonly Project[],
  signal: AbortSignal,
  onLoading: (share: number) => void = () => {},
): Promise<Examiner> {
  // A project in C may turn out to hold C++.
  const languages = projects.flatMap(({ language }): SourceLanguage[] =>
    language === 'C' ? ['C', 'C++'] : [language],
  );
  for (const language of new Set(languages)) await compilerOf(language)?.load(onLoading, signal);
  const worker = startCasesWorker(signal);
  return {
    ...workplaceFor(signal),
    compilerOf: (language) => compilerOf(language)?.compile ?? null,
    mark: (attempt) => worker.run('mark', attempt, { patience: 600 }),
    report: reportFailure,
  };
}
