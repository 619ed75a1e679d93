<script lang="ts">
  import { DEFAULTS, tieBreakOf } from '$lib/engine/search/rules.ts';
  import { traitsOf } from '$lib/engine/search/strategies.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import { excerpt } from '$lib/text/refusal.ts';
  import { useText } from '$lib/ui/language.ts';
  import { narration } from '../words/narration.ts';
  import LaneTitle from './LaneTitle.svelte';

  let { lane }: { lane: Lane } = $props();

  const text = useText(laneText);
  const endings = useText(narration);
  const { strategy, score, prune, closed, tour, limit } = $derived(lane.settings);
  const tieBreak = $derived(tieBreakOf(lane.settings));
  const { outcome, tours } = $derived(lane.frame);
  const rules = $derived(
    [
      traitsOf(lane.settings).byScore ? `s = ${excerpt(score)}` : text.motto[strategy],
      tieBreak !== 'first' && text.ties(text.tieBreak[tieBreak]),
      prune && text.pruned,
      closed && text.closed,
      tour > 1 && text.stopsAtTour(tour),
      limit !== DEFAULTS.limit && text.limit(limit),
    ].filter((rule) => rule !== false),
  );
  const isLong = $derived(rules.length > 1 || (traitsOf(lane.settings).byScore && score.length > 16));
  const badge = $derived(
    outcome === 'exhausted' && tours > 0 ? endings.allFound : outcome && endings.badge[outcome],
  );
</script>

<LaneTitle
  name={text.strategy[strategy]}
  degrees={traitsOf(lane.settings).showsDegrees}
  {rules}
  {isLong}
  {outcome}
  {badge}
/>
