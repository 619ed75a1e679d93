<!-- A job that has no answer yet: its progress, or the way to start it again. -->
<script lang="ts" generics="Question, Answer">
  import type { Job } from '$lib/tasks/job.svelte.ts';
  import { useText } from '../language.ts';
  import { jobText } from '../words/job.ts';
  import RetryNotice from './RetryNotice.svelte';

  interface Props {
    job: Job<Question, Answer>;
    label: string;
    /** For work that may be long: shows the share done, and offers to cancel. */
    long?: boolean;
  }

  let { job, label, long = false }: Props = $props();

  const text = useText(jobText);
  const working = $derived(job.status === 'working');
</script>

{#if job.status === 'failed'}
  <RetryNotice onretry={() => job.retry()} />
{:else if working || job.status === 'cancelled'}
  <div data-job={job.status}>
    <span role="status">{working ? `${label}…` : text.cancelled}</span>
    {#if long}
      {#if working}
        <progress aria-label={label} value={job.share}></progress>
        <span class="share">{Math.floor(100 * job.share)}%</span>
      {/if}
      <button type="button" class="button small" onclick={() => (working ? job.cancel() : job.retry())}>
        {working ? text.cancel : text.again}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.6rem;
    align-items: center;
    justify-content: center;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: var(--paper);
    /* Quick work is over before this shows, and so does not flicker. */
    animation: appear 150ms 200ms backwards;
  }

  progress {
    flex: 0 1 14rem;
    accent-color: var(--path);
  }

  .share {
    min-width: 4ch;
    font-variant-numeric: tabular-nums;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
