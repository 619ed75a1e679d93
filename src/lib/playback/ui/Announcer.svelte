<!-- What a screen reader hears: each step when stepping, and only a summary now and then at speed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { sentenceFor } from '../lane/sentence.ts';
  import type { Player } from '../player.svelte.ts';
  import { narration } from '../words/narration.ts';

  let { player }: { player: Player } = $props();

  const SUMMARY_MS = 6000;
  const language = getLanguage();
  const { strategy } = useText(laneText);
  const text = useText(narration);
  const { moving, settled, step } = $derived(player);

  let words = $state('');
  let lastStep = untrack(() => step);

  function say(describe: (lane: Lane) => string): void {
    const lanes = Object.values(player.head.lanes).map(
      (lane) => `${strategy[lane.settings.strategy]}: ${describe(lane)}`,
    );
    words = lanes.join(' ');
  }

  $effect(() => {
    if (moving || !settled || step === lastStep) return;
    lastStep = step;
    untrack(() => say((lane) => sentenceFor(lane, language)));
  });

  $effect(() => {
    if (!moving) return undefined;
    const timer = setInterval(() => say(({ frame }) => text.summary(frame)), SUMMARY_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="visually-hidden" aria-live="polite" aria-atomic="true" data-announcer>{words}</div>
