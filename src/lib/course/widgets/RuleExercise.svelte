<!-- An exercise whose answer is a rule, marked by running it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resets, useProgress } from '$lib/base/browser.ts';
  import { carry, Figure, WhenNear } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  // Here, so that the lesson counts this exercise before it has loaded.
  const progress = useProgress('own-rule');
  let place: number | null = $state(
    carry(
      () => 'own-rule',
      (): number | null => place,
    ) ?? null,
  );
</script>

<Figure bare caption={children}>
  <div data-rule-exercise>
    <WhenNear load={() => import('../challenges/ui/RuleSheet.svelte')}>
      {#snippet standIn(watch)}<div class="loading" {@attach watch}></div>{/snippet}
      {#snippet children({ default: ExerciseSheet })}{#key resets.count}<ExerciseSheet
            {progress}
            bind:place
          />{/key}{/snippet}
    </WhenNear>
  </div>
</Figure>

<style>
  .loading {
    height: 32rem;
  }
</style>
