// What a program's several searches showed, where nothing is amiss.

import { coordinatesOf, type Coordinates } from '../../../engine/index.ts';
import { counted, dictionary, grouped, type Language } from '../../../base/index.ts';
import { startsOf } from '../searches.ts';
import type { Judgement } from '../verdict.ts';

const searchesText = dictionary(
  {
    firstOnly: 'It seems to search more than once, and we could follow only the beginning.',
    first: (placements: number, foundTour: boolean): string =>
      `We see no fault in the first ${counted(placements, 'placement')}${foundTour ? ', which reach a tour' : ''}.`,
    several: (searches: number, placements: number): string =>
      `We followed ${grouped(searches)} searches, and all their ${counted(placements, 'placement')} are legal.`,
    starts: (starts: number, first: string): string =>
      starts === 1 ? `Each starts on ${first}.` : `They start on ${starts} squares, the first on ${first}.`,
    solved: (searches: number): string =>
      `We saw ${searches === 0 ? 'none' : grouped(searches)} of them reach a tour.`,
    gaveUp: (searches: number): string =>
      `${grouped(searches)} stopped at the first dead end without going back, which does not show that there is no tour.`,
  },
  {
    firstOnly: '它似乎搜索了不止一次，我们只能跟踪开头的一段。',
    first: (placements, foundTour) =>
      `前 ${grouped(placements)} 次落子没有发现错误${foundTour ? '，并且走出了巡游' : ''}。`,
    several: (searches, placements) =>
      `我们跟踪了 ${grouped(searches)} 次搜索，${grouped(placements)} 次落子都合法。`,
    starts: (starts, first) =>
      starts === 1 ? `每次都从 ${first} 出发。` : `起点共有 ${starts} 个，第一个是 ${first}。`,
    solved: (searches) =>
      searches === 0 ? '我们没有看到哪一次走出巡游。' : `我们看到其中 ${grouped(searches)} 次走出了巡游。`,
    gaveUp: (searches) => `有 ${grouped(searches)} 次一遇到死路就停下，没有回溯，这不能说明没有巡游。`,
  },
);

/** `untested` says what the searches did not show. */
export function wordSeveral(
  judged: Omit<Judgement, 'steps'>,
  untested: readonly string[],
  language: Language,
  nameOf: (square: Coordinates) => string,
): { headline: string; finding: string[] } {
  const text = searchesText[language];
  const { searches, placements, size } = judged;
  if (judged.isFirstOnly)
    return { headline: text.firstOnly, finding: [text.first(placements, judged.foundTour)] };
  const gaveUp = searches.filter((search) => search.gaveUp).length;
  return {
    headline: text.several(searches.length, placements),
    finding: [
      text.starts(startsOf(judged).length, nameOf(coordinatesOf(size, searches[0].start))),
      text.solved(searches.filter(({ tours }) => tours > 0).length),
      ...(gaveUp > 0 ? [text.gaveUp(gaveUp)] : []),
      ...untested,
    ],
  };
}
