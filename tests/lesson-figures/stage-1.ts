import { expect } from 'vitest';
import { COLUMN_CHANGE, ROW_CHANGE } from '../../src/lib/engine/board/moves.ts';
import { LANGUAGES, readLesson } from '../support/lessons.ts';

export function numbers() {
  for (const language of LANGUAGES)
    for (const changes of [ROW_CHANGE, COLUMN_CHANGE])
      expect(readLesson(language, 'stage-1.md')).toContain(`| ${changes.slice(1).join(' | ')} |`);
  return [];
}
