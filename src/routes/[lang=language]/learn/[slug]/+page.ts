import { error } from '@sveltejs/kit';
import lessons from 'virtual:lessons';
import { loadLesson } from '$lib/site/lessons.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params: { lang, slug } }) => {
  const lesson = lessons[lang].find((outline) => outline.slug === slug) ?? error(404);
  const { default: Body, sections } = await loadLesson(lesson);
  return { lesson, Body, sections };
};
