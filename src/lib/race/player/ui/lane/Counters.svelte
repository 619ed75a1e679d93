<script lang="ts">
  import { COUNTERS, type Counters } from '$lib/engine/index.ts';
  import { grouped, laneText } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';

  interface Props {
    counters: Pick<Counters, 'placements' | 'backtracks'> & Partial<Counters>;
    /** Whether to show the checks, if the search counts them. */
    checks?: boolean;
    /** What each counts. */
    hints?: Partial<Record<keyof Counters, string>>;
  }

  let { counters, checks = true, hints }: Props = $props();

  const text = useText(laneText);
</script>

<dl>
  {#each COUNTERS.filter((name) => name !== 'checks' || (checks && 'checks' in counters)) as counter (counter)}
    <div class={[counter, { none: !counters[counter] }]} title={hints?.[counter]}>
      <dt>{text.counter[counter]}</dt>
      <dd data-counter={counter} data-value={counters[counter]}>{grouped(counters[counter] ?? 0)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
  }

  div {
    display: flex;
    gap: 0.25em;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 1px solid var(--rule);
    white-space: nowrap;
  }

  dt {
    color: var(--muted);
    font-size: 0.875em;
  }

  dd {
    margin: 0;
    font-size: var(--counter-size, 1em);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .backtracks dd {
    font-size: var(--backtracks-size, var(--counter-size, 1em));
  }

  .backtracks:not(.none) :is(dt, dd) {
    color: var(--red);
  }

  /* One row, to leave the height to the board. A phone has more height than width. */
  @container lane (width >= 220px) and (width < max(560px, 100vh)) {
    :global([data-presenting]) dl {
      display: flex;
      justify-content: space-between;
      line-height: 1.25;
    }

    :global([data-presenting]) div {
      flex: 1;
      flex-direction: column;
      gap: 0;
      align-items: center;
      border: 0;
    }
  }
</style>
