<!-- Every experiment, one at a time. -->
<script lang="ts" module>
  import { OpenLabs } from './open-labs.svelte.ts';

  /** One for the whole visit, so that Back from a run finds the results, and finds cancelled work still cancelled. */
  const experiments = new OpenLabs();
</script>

<script lang="ts">
  import LabPanel from './LabPanel.svelte';
  import { readExperiment, writeExperiment } from '../address.ts';
  import { EXPERIMENT_NAMES, EXPERIMENTS, usualSetup } from '../list.ts';
  import type { Setup } from '../setup.ts';
  import { experimentText } from '../words/page.ts';
  import { ErrorBoundary, getLanguage, Presenter, QueryBinding, useText } from '$lib/ui/browser.ts';

  const language = getLanguage();
  const text = useText(experimentText);
  let isSettingUp = $state(false);

  /** An address with settings of its own shows them. */
  function open(setup: Setup): void {
    experiments.open(setup);
    const usual = { ...usualSetup(setup.experiment), counter: setup.counter };
    if (writeExperiment(setup) !== writeExperiment(usual)) isSettingUp = true;
  }
</script>

<div class="page">
  <QueryBinding read={readExperiment} onread={open} write={() => writeExperiment(experiments.setup)} />
  <div class="choices row" role="group" aria-label={text.title}>
    {#each EXPERIMENT_NAMES as name (name)}
      <button
        type="button"
        aria-pressed={name === experiments.setup.experiment}
        onclick={() => experiments.choose(name)}
      >
        {EXPERIMENTS[name].words[language].name}
      </button>
    {/each}
  </div>
  <Presenter>
    <!-- A keyed list of one, so that a panel being removed still sees its own lab. -->
    {#each [experiments.lab] as lab (lab)}<ErrorBoundary>
        <LabPanel {lab} bind:isSettingUp />
      </ErrorBoundary>{/each}
  </Presenter>
</div>

<style>
  .page {
    --chart-height: clamp(23rem, 100dvh - 19rem, 46rem);
    max-width: max(76rem, 80vw);
    margin-inline: auto;
  }

  .choices {
    gap: 0 var(--space-4);
    border-bottom: 1px solid var(--rule);
    font-size: var(--text-small);
  }

  button {
    min-height: 2.125rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--ink);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--ink);
  }

  @media (max-width: 40rem) {
    .page {
      --chart-height: 25rem;
    }
  }
</style>
