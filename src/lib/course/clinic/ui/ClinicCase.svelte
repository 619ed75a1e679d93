<!-- One faulty program: its run, the diagnosis, and then the mend. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Feedback from '../../exercises/ui/Feedback.svelte';
  import { exerciseText } from '../../exercises/words.ts';
  import { sizeName, squareName } from '$lib/base/index.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { carry, useText } from '$lib/ui/browser.ts';
  import { FAULTS, runProgram, type ClinicFault } from '../faulty-program.ts';
  import { TRIALS } from '../trials.ts';
  import { clinicText } from '../words.ts';
  import MendView from './MendView.svelte';
  import MomentView from './MomentView.svelte';

  let props: { fault: ClinicFault; onmark: (right: boolean) => void; onsolved: () => void } = $props();

  const text = useText(clinicText);
  const { check } = useText(exerciseText).degrees;
  const fault = untrack(() => props.fault);
  const trial = TRIALS[fault];
  const moments = runProgram(trial, fault);
  const backtracks = moments.flatMap(({ event }, step) => (event === 'retreat' ? [step] : []));
  const playback = new FixedPlayback(moments.length - 1, {
    backtracks,
    // It opens on what the program printed.
    step:
      carry(
        () => [fault, 'step'],
        (): number => playback.step,
      ) ?? Infinity,
  });
  // Not in the order of the programs, which would give each answer away.
  const choices = [...FAULTS].sort();

  const guesses: ClinicFault[] = $state(
    carry(
      () => fault,
      (): ClinicFault[] => guesses,
    ) ?? [],
  );
  const guess = $derived(guesses.at(-1));
  const solved = $derived(guess === fault);

  let choice: ClinicFault | '' = $state(untrack(() => guess) ?? '');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!choice || solved) return;
    if (guesses.push(choice) === 1) props.onmark(choice === fault);
    if (choice === fault) props.onsolved();
  }
</script>

<p class={{ offstage: solved }}>{text.ask(sizeName(trial), trial.starts.map(squareName))}</p>
<!-- Once it is solved, a presented figure gives its room to the mend. -->
<div class={{ offstage: solved }}>
  <Stage player={playback}>
    <MomentView
      size={trial}
      moment={moments[playback.step]}
      lines={trial.starts.length * (trial.rows + 1)}
      spoken={!playback.playing}
      blurred={playback.blurred}
    />
    <Transport player={playback} />
  </Stage>
</div>
<div class="diagnosis stack">
  <form class={{ offstage: solved }} {onsubmit}>
    <select aria-label={text.question} required bind:value={choice}>
      <option value="" disabled>{text.question}</option>
      {#each choices as each (each)}
        <option value={each} disabled={solved && each !== fault}>{text.name[each]}</option>
      {/each}
    </select>
    <button class="button primary" aria-disabled={solved}>{check}</button>
  </form>
  <Feedback
    mark={solved ? 'right' : 'wrong'}
    feedback={guess && guess === choice ? [text[solved ? 'does' : 'would'](text.symptom[guess])] : []}
  />
</div>
{#if solved}<MendView {fault} />{/if}

<style>
  p {
    margin: var(--space-1) 0 var(--space-3);
  }

  .diagnosis {
    margin-top: var(--space-2);
  }

  form {
    display: flex;
    gap: var(--space-2);
  }

  select {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }

  @media (max-width: 30rem) {
    p {
      margin: 0 0 var(--space-1);
      font-size: var(--text-small);
    }
  }
</style>
