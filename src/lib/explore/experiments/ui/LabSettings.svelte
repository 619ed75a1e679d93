<!-- The settings of an experiment, with the rules of its searches in a row of their own. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { EXPERIMENTS } from '../list.ts';
  import { RULES, usesScore, usesSeed, type SetupField } from '../setup.ts';
  import { experimentText } from '../words/page.ts';
  import Control from './Control.svelte';
  import type { Lab } from './lab.svelte.ts';

  let { lab }: { lab: Lab } = $props();

  /** The counter's control is above the chart, and the forecast's sets the scale. */
  const ELSEWHERE: readonly SetupField[] = ['counter', 'scale'];

  const text = useText(experimentText);
  const { fields } = $derived(EXPERIMENTS[lab.setup.experiment]);
  const rules = $derived(fields.includes('order') ? RULES : []);
</script>

{#snippet controls(names: readonly SetupField[])}
  {#each names.filter((field) => field !== 'score' || usesScore(lab.setup)) as field (field)}
    <Control {field} setup={lab.setup} onchange={(change) => lab.change(change)} />
  {/each}
{/snippet}

<div class="card stack">
  <div class="fields">
    {@render controls(fields.filter((field) => !rules.includes(field) && !ELSEWHERE.includes(field)))}
  </div>
  <div class="fields">
    {@render controls(rules.filter((field) => field !== 'seed' || usesSeed(lab.setup)))}
    <button type="button" class="button" data-recompute onclick={() => lab.recompute()}>
      {text.recompute}
    </button>
  </div>
</div>
