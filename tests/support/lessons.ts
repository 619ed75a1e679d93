import { readdirSync, readFileSync } from 'node:fs';

export const LANGUAGES = ['en', 'zh'];

export const filesOf = (language) => readdirSync(`content/${language}`).sort();

export const slugOf = (file) => file.replace(/^\d\d-|\.md$/g, '');

export const LESSON_FILES = filesOf('en').filter((file) => /^\d/.test(file));

export const STAGE_FILES = filesOf('en').filter((file) => file.startsWith('stage-'));

export const readLesson = (language, file) => readFileSync(`content/${language}/${file}`, 'utf8');
