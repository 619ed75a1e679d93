<!-- Run and Stop, and what Run will download, for as long as it would. -->
<script lang="ts">
  import { runText } from '$lib/homework/index.ts';
  import { controlText, Icon, useText } from '$lib/ui/browser.ts';
  import type { StageRun } from './stage-run.svelte.ts';

  let { run, onrun }: { run: StageRun; onrun: () => void } = $props();

  const [text, controls] = [useText(runText), useText(controlText)];
  const isWorking = $derived(run.task.status === 'working');
  let isKept = $state(true);
  let runButton: HTMLButtonElement;

  $effect(() => {
    let isWanted = !isWorking;
    void run.compiler.isKept().then((answer) => isWanted && (isKept = answer));
    return () => (isWanted = false);
  });

  function stop(): void {
    run.task.reset();
    runButton.focus();
  }
</script>

<button bind:this={runButton} type="button" class="button primary" data-run onclick={onrun}>
  <Icon name="play" />{text.run}
</button>
{#if isWorking}
  <button type="button" class="button" data-stop onclick={stop}>
    {run.isLoading ? controls.cancel : text.stop}
  </button>
{/if}
{#if !isKept}<p class="note" data-download>{text.firstRun(Math.ceil(run.compiler.bytes / 1e6))}</p>{/if}

<style>
  p {
    flex: 1 1 8rem;
    order: 1;
    margin: 0;
    line-height: 1.3;
  }
</style>
