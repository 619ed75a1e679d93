import type { BasicFrame, LaneOf } from '$lib/engine/index.ts';
import type { Language } from '$lib/base/index.ts';
import type { Side } from '../../comparison.ts';
import type { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
import type { WholeLane } from '../lane.ts';

const ENDINGS: Record<string, WholeLane['ending'] | undefined> = {
  tour: 'solved',
  solved: 'solved',
  exhausted: 'exhausted',
  stuck: 'stuck',
};

/** A race's lanes as their picture sees them. */
export function wholeLanesOf<Settings, Frame extends BasicFrame>(
  player: LanePlayback<Settings, Frame>,
  language: Language,
): WholeLane[] {
  const { puzzle, head } = player;
  return (Object.entries(head.lanes) as [Side, LaneOf<Settings, Frame>][]).map(
    ([side, { settings, progress }]) => ({
      identity: `${side} ${puzzle.identityOf(settings)}`,
      name: player.nameOf(side, language),
      colour: puzzle.colourOf(settings),
      levels: puzzle.depthOf(settings),
      steps: progress.steps,
      ending: ENDINGS[progress.outcome ?? ''] ?? null,
      found: progress.found,
      nameOf: (choice) => puzzle.words[language].choice(settings, choice),
      draw: (request) => head.draw(side, settings, request),
    }),
  );
}
