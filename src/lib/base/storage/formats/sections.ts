// Where the reader was in each lesson: the id of a section, by the lesson's slug.

import { fieldsOf, versioned } from './format.ts';

export const LAST_SECTIONS = versioned<ReadonlyMap<string, string>>({
  key: 'knights-tour-lab:last-sections',
  version: 1,
  field: 'lessons',
  read: (content) =>
    new Map(
      [...fieldsOf(content)].filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    ),
});
