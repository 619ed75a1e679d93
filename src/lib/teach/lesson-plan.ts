// A lesson plan: the scenes that a teacher has chosen, in the teacher's order.

import { SCENE_NAMES, SCENES, type Cue, type SceneName } from './scenes.ts';

/** Never empty, and no scene twice. */
export type LessonPlan = readonly SceneName[];

/** One class period that prepares the lab. It may change between releases, so a copied link lists its scenes. */
export const STANDARD_PLAN: LessonPlan = [
  'puzzle',
  'plain',
  'dead-end',
  'code',
  'return',
  'stack',
  'tree',
  'explosion',
  'whole',
  'exits',
  'sort',
  'race',
  'ordering',
  'pruning',
  'lab',
];

/** The end of a lecture on something else: the problem, going back, the heuristic, and the homework. */
export const SHORT_PLAN: LessonPlan = ['puzzle', 'plain', 'dead-end', 'exits', 'race', 'lab'];

export const minutesOf = (scenes: readonly SceneName[]): number =>
  scenes.reduce((sum, scene) => sum + SCENES[scene].minutes, 0);

/** The minute of the lesson at which a scene begins. */
export const minuteOf = (plan: LessonPlan, scene: SceneName): number =>
  minutesOf(plan.slice(0, plan.indexOf(scene)));

/** What a scene's words rely on that the plan has not shown by then. */
export const unmetNeeds = (plan: LessonPlan, scene: SceneName): SceneName[] =>
  SCENES[scene].needs.filter((need) => !plan.slice(0, plan.indexOf(scene)).includes(need));

/** A scene that the plan lacks goes after the nearest one that usually precedes it. */
function withScene(plan: LessonPlan, scene: SceneName): LessonPlan {
  if (plan.includes(scene)) return plan;
  const earlier = SCENE_NAMES.slice(0, SCENE_NAMES.indexOf(scene)).filter((name) => plan.includes(name));
  const place = earlier.length > 0 ? plan.indexOf(earlier[earlier.length - 1]) + 1 : 0;
  return [...plan.slice(0, place), scene, ...plan.slice(place)];
}

/** Every scene, with the plan's in the plan's order. */
export const withAllScenes = (plan: LessonPlan): LessonPlan => SCENE_NAMES.reduce(withScene, plan);

/** The next cue or the one before; undefined past either end. A scene outside the plan leads back into it. */
export function cueAfter(plan: LessonPlan, from: Cue, change: 1 | -1): Cue | undefined {
  const cues = withScene(plan, from.scene).flatMap((scene) =>
    SCENES[scene].beats.map((_, beat) => ({ scene, beat })),
  );
  return cues[cues.findIndex(({ scene, beat }) => scene === from.scene && beat === from.beat) + change];
}
