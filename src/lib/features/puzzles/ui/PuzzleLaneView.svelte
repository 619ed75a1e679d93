<!-- One search of queens or Sudoku: its board, counters, candidates and a sentence. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DEFAULTS } from '$lib/engine/search/rules.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import Counters from '$lib/playback/lane/Counters.svelte';
  import LaneLayout from '$lib/playback/lane/LaneLayout.svelte';
  import LaneTitle from '$lib/playback/lane/LaneTitle.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { useVeil } from '$lib/ui/present/presentation.svelte.ts';
  import type { PuzzleLane } from '../core/frame.ts';
  import { candidatesAfter } from '../core/position.ts';
  import { modelOf } from '../core/puzzle.ts';
  import { puzzleLaneText } from '../words/lane.ts';
  import { termsText } from '../words/terms.ts';
  import CandidateList from './CandidateList.svelte';
  import PuzzleLaneBoard from './PuzzleLaneBoard.svelte';
  import { puzzleSentence } from './sentence.ts';

  interface Props {
    lane: PuzzleLane;
    side: string;
    /** Whether to show the list of candidates and the sentence. */
    detailed?: boolean;
    /** Buttons to offer after the sentence. */
    actions?: Snippet;
  }

  let { lane, side, detailed = true, actions }: Props = $props();

  const language = getLanguage();
  const text = useText(puzzleLaneText);
  const allTerms = useText(termsText);
  const { limit: wordLimit } = useText(laneText);
  const { frame, glow } = $derived(lane);
  const { puzzle, rule, limit } = $derived(lane.settings);
  const terms = $derived(allTerms[puzzle.name]);
  const counts = $derived(rule === 'fewest');
  const rules = $derived([text.motto(rule, terms), ...(limit === DEFAULTS.limit ? [] : [wordLimit(limit)])]);

  const isVeiled = useVeil();
  const veiled = $derived(isVeiled() && !frame.outcome);
  const candidates = $derived(
    glow || veiled || !modelOf(puzzle).isConsistent ? undefined : candidatesAfter(puzzle, frame.path),
  );
  const slot = $derived(candidates ? frame.slot : null);
</script>

<LaneLayout {side} {lane} name={text.rule[rule]} {detailed} {actions}>
  {#snippet heading()}
    <LaneTitle
      name={text.rule[rule]}
      degrees={counts}
      {rules}
      isLong={rules.length > 1}
      outcome={frame.outcome}
      badge={frame.outcome && text.badge[frame.outcome]}
    />
  {/snippet}
  {#snippet position()}<PuzzleLaneBoard {lane} {candidates} />{/snippet}
  {#snippet counters()}<Counters counters={frame} checks={false} hints={text.hints} />{/snippet}
  {#snippet moves()}
    {const values = $derived(slot === null ? [] : (candidates?.get(slot) ?? []))}
    <CandidateList {terms} chosen={slot} {values} next={frame.next} {counts} {veiled} />
  {/snippet}
  {#snippet sentence()}{puzzleSentence(lane, language)}{/snippet}
</LaneLayout>
