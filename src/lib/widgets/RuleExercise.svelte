<!-- An exercise whose answer is a rule, marked by running it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useScore } from '$lib/features/progress/ui/progress.svelte.ts';
  import Figure from '$lib/ui/Figure.svelte';
  import WhenNear from '$lib/ui/WhenNear.svelte';
  import { carry } from '$lib/ui/navigation/carry.ts';

  let { children }: { children?: Snippet } = $props();

  type Place = { number: number; text: string } | null;

  // Here, so that the lesson counts this exercise before it has loaded.
  const progress = useScore('own-rule');
  let place: Place = $state.raw(
    carry(
      () => 'own-rule',
      (): Place => place,
    ) ?? null,
  );
</script>

<Figure caption={children}>
  <div data-rule-exercise>
    <WhenNear load={() => import('$lib/features/rule/ui/ExerciseSheet.svelte')}>
      {#snippet standIn(watch)}<div class="loading" {@attach watch}></div>{/snippet}
      {#snippet children({ default: ExerciseSheet })}<ExerciseSheet {progress} bind:place />{/snippet}
    </WhenNear>
  </div>
</Figure>

<style>
  .loading {
    height: 32rem;
  }
</style>
