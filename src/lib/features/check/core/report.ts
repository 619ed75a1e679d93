// One row for each of many files. The page and the command show the same rows.

import type { CsvCell } from '../../../text/csv.ts';
import type { AssessmentReason } from './assignment.ts';
import type { Format } from './reader/decoding.ts';
import {
  isTour,
  passes,
  type Cause,
  type CheckedTour,
  type CheckResult,
  type Reading,
} from './reader/result.ts';
import { fingerprintOf } from './repeats.ts';
import type { Review } from './review.ts';

/** Why a file was not checked. `crashed` is a fault of ours, and says nothing about the file. */
export type Problem = 'missing' | 'folder' | 'forbidden' | 'too-large' | 'unreadable' | 'crashed' | Format;

/** A tour without its board, which may be huge. */
export type Outline = Omit<Reading, 'board' | 'verdict'> & Pick<CheckedTour, 'verdict'>;

export interface Summary {
  readonly status: 'pass' | 'fail' | 'unread';
  readonly tours: number;
  /** The tour that decides the status. */
  readonly tour?: Outline;
  readonly cause?: Cause;
  readonly facts?: CheckResult['facts'];
  readonly problem?: Problem;
  /** With an assignment. */
  readonly reason?: AssessmentReason;
  /** Of that tour, if it is correct. */
  readonly fingerprint?: string;
}

export function outlineOf(tour: CheckedTour): Outline {
  const { rows, cols, holes, start, verdict, form, notes, lines, visited, fault, cause } = tour;
  return { rows, cols, holes, start, verdict, form, notes, lines, visited, fault, cause };
}

/** The index of the tour that an assessment names, or else of the first faulty one, the first correct one or the first. */
export function decidingIndex({ tours, deciding }: Review): number {
  if (deciding !== undefined) return deciding;
  const faulty = tours.findIndex((tour) => tour.verdict === 'invalid');
  return faulty >= 0 ? faulty : Math.max(tours.findIndex(isTour), 0);
}

export function summaryOf(result: Review): Summary {
  const tour = result.tours.at(decidingIndex(result));
  return {
    status: (result.passes ?? passes(result)) ? 'pass' : 'fail',
    tours: result.tours.length,
    reason: result.reason,
    fingerprint: tour && isTour(tour) ? fingerprintOf(tour) : undefined,
    tour: tour && outlineOf(tour),
    cause: tour ? tour.cause : result.cause,
    facts: result.facts,
  };
}

export const unread = (problem: Problem): Summary => ({ status: 'unread', tours: 0, problem });

export const REPORT_COLUMNS = [
  ...['file', 'status', 'tours', 'verdict', 'rows', 'cols', 'start_row', 'start_col', 'visited'],
  ...['fault', 'fault_move', 'fault_line', 'cause', 'problem', 'reason', 'same_tour_as', 'explanation'],
];

/** Without an assignment, the verdict or the problem is the reason. */
const reasonOf = ({ status, reason, problem, tour }: Summary): string | undefined =>
  reason ?? problem ?? (status === 'pass' ? undefined : (tour?.verdict ?? 'no-tour'));

/** `sameAs` is an earlier file with the same tour. */
export function reportRow(
  file: string,
  summary: Summary,
  sameAs: string | undefined,
  explanation: string,
): CsvCell[] {
  const { status, tours, tour, cause, problem } = summary;
  const { verdict, rows, cols, start, visited, fault } = tour ?? {};
  return [
    ...[file, status, tours, verdict, rows, cols, start?.[0], start?.[1], visited],
    ...[fault?.kind, fault?.move, fault?.line, cause, problem, reasonOf(summary), sameAs, explanation],
  ];
}

/** A file's name with its control and direction marks spelled out, so that it cannot disguise a row. */
export const visibleName = (name: string): string =>
  name.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
