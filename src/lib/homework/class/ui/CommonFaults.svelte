<!-- The class's commonest faults, each with a run for the projector that names nobody. -->
<script lang="ts">
  import { Icon, Presentation, Presenter, useText } from '$lib/ui/browser.ts';
  import type { Trial } from '../../grade/trials.ts';
  import { commonFaults, type CommonFault } from '../faults.ts';
  import type { Project } from '../intake/programs.ts';
  import type { FaultKind, Graded, Result } from '../result.ts';
  import { classText } from '../words/page.ts';
  import { resultText } from '../words/results.ts';
  import CaseRun from './CaseRun.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  let {
    open,
    results,
    trials,
  }: { open: OpenClass; results: readonly (Result | null)[]; trials: readonly Trial[] } = $props();

  const MOST_FAULTS = 5;

  const [text, said] = [useText(classText), useText(resultText)];
  const faults = $derived(commonFaults(results).slice(0, MOST_FAULTS));
  const presentation = new Presentation();
  let shown: { kind: FaultKind; project: Project; trial: Trial } | null = $state.raw(null);

  /** The run on the smallest board. */
  function present({ kind, students }: CommonFault): void {
    const runs = students.map((i) => ({
      project: open.projectOf(i),
      trial: trials[(results[i] as Graded).fault?.trial ?? 0],
    }));
    const size = ({ assignment: { rows, cols } }: Trial): number =>
      Math.min(rows, cols) < 3 ? Infinity : rows * cols;
    const [{ project, trial }] = runs.sort((a, b) => size(a.trial) - size(b.trial));
    shown = project && { kind, project, trial };
    presentation.active = true;
  }
</script>

{#if faults.length > 0}
  <h2>{text.commonest}</h2>
  <ul>
    {#each faults as fault (fault.kind)}
      <li data-fault={fault.kind}>
        <b>{fault.students.length}</b>
        <span>{said.faults[fault.kind]}</span>
        <button type="button" class="button small" onclick={() => present(fault)}>
          <Icon name="present" />{text.present}
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if shown && presentation.active}
  <Presenter {presentation}>
    <div class="stack slide">
      <h2>{said.faults[shown.kind]}</h2>
      <CaseRun project={shown.project} trial={shown.trial} isAnonymous />
    </div>
  </Presenter>
{/if}

<style>
  h2 {
    margin: var(--space-3) 0 0;
    font-size: var(--text-large);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    max-width: 44rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1.75rem 1fr auto;
    gap: var(--space-3);
    align-items: baseline;
  }

  b {
    text-align: right;
  }
</style>
