<!-- How far the marking is, and the way to stop it or go on. -->
<script lang="ts">
  import { Icon, useText } from '$lib/ui/browser.ts';
  import { runText } from '../../page/words/run.ts';
  import { classText } from '../words/page.ts';
  import CompilerFailure from './CompilerFailure.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  let { open, left, onstart }: { open: OpenClass; left: number; onstart: () => void } = $props();

  const [text, run] = [useText(classText), useText(runText)];
  const { runner, loading } = $derived(open);
  const all = $derived(open.roster.students.length);
</script>

{#if runner.failure}
  <CompilerFailure error={runner.failure} onretry={onstart} />
{:else if runner.status === 'working'}
  <progress aria-label={loading === null ? text.marking : run.loading} value={loading ?? (all - left) / all}
  ></progress>
  <span>
    {loading === null ? text.progress(all - left, all) : `${run.loading}… ${Math.floor(100 * loading)}%`}
  </span>
  <button type="button" class="button" onclick={() => open.stop()}>{text.stop}</button>
{:else if left > 0}
  <button type="button" class="button primary" onclick={onstart}>
    <Icon name="play" />{text.goOn(left)}
  </button>
{/if}
<span class="visually-hidden" role="status">{left === 0 ? text.progress(all, all) : ''}</span>

<style>
  progress {
    width: 12rem;
    accent-color: var(--path);
  }

  span {
    font-variant-numeric: tabular-nums;
  }
</style>
