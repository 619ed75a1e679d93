// A program may search twice on two arrays, as when it compares two methods. A verdict covers only the chosen one.

import { PRINTED } from '../record/report.ts';
import type { Candidate } from './candidates.ts';
import type { Examination } from './examine.ts';

/** Another board that is marked wholly before or after the chosen one, and is no copy of its path. */
export function otherSearchIn({ candidate, candidates, film }: Examination): Candidate | undefined {
  if (candidate.name === PRINTED || film.placements === 0) return undefined;
  const { path, event } = film.stillAt(film.stepOfMark(film.placements));
  const [begins, ends] = [candidate.events[0], event ?? Infinity];
  const isCopy = ({ longest, spots }: Candidate): boolean =>
    spots.length <= longest.length + 1 &&
    [longest, [...longest].reverse()].some((line) => `,${path},`.includes(`,${line},`));
  return candidates.find((other) => {
    const { name, view, isPlausible, longest, events } = other;
    const isApart = events[0] > ends || events[events.length - 1] < begins;
    return (
      isPlausible &&
      view.kind === 'grid' &&
      name !== PRINTED &&
      longest.length > 3 &&
      isApart &&
      !isCopy(other)
    );
  });
}
