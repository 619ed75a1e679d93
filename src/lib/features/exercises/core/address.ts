// The practice page's address.

import { readChoice } from '../../../text/input.ts';
import { readParameters, type ParsedQuery } from '../../../text/query-reader.ts';
import { writeQuery } from '../../../text/query.ts';
import { EXERCISE_STRATEGIES, type ExerciseStrategy } from './position.ts';
import { KINDS, takesStrategy, type Kind } from './question.ts';

export interface Practice {
  kind: Kind;
  strategy: ExerciseStrategy;
}

export const DEFAULT_PRACTICE: Readonly<Practice> = { kind: 'degrees', strategy: 'dfs' };

export const readPractice = (query: string): ParsedQuery<Practice> =>
  readParameters(
    query,
    { ...DEFAULT_PRACTICE },
    {
      kind: (text) => ({ kind: readChoice(text, KINDS, 'kind') }),
      strategy: (text) => ({ strategy: readChoice(text, EXERCISE_STRATEGIES, 'strategy') }),
    },
  );

export const writePractice = ({ kind, strategy }: Practice): string =>
  writeQuery([
    ['kind', kind, DEFAULT_PRACTICE.kind],
    ['strategy', takesStrategy(kind) ? strategy : DEFAULT_PRACTICE.strategy, DEFAULT_PRACTICE.strategy],
  ]);
