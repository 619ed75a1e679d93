<!-- The frames, piled on their variables' names. A frame that has just been popped is still seen, dashed. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { recursionText } from '../words.ts';

  interface Props {
    /** The variables. The last is the one to watch, and is bold. */
    names: readonly string[];
    /** The heading of a column for what each call returns, if it returns anything. */
    returns?: string;
    widths?: string;
    frames: readonly { values: readonly (number | null)[]; returned?: string; failed?: boolean }[];
    /** How many of the frames are on the stack. */
    depth: number;
    /** How many frames to leave room for. */
    room: number;
  }

  let { names, returns, widths = '1fr', frames, depth, room }: Props = $props();

  const text = useText(recursionText);
</script>

<div
  class="calls"
  role="table"
  aria-label={text.stack}
  data-label={text.stack}
  style:--room={room}
  style:--widths={widths}
>
  <div class="names" role="row">
    {#each names as name (name)}<span role="columnheader"><code>{name}</code></span>{/each}
    {#if returns}<span role="columnheader">{returns}</span>{/if}
  </div>
  {#each frames as { values, returned, failed }, level (level)}
    <div
      class={['frame', { running: level === depth - 1, popped: level === depth, failed }]}
      role="row"
      data-call={level + 1}
    >
      {#each values as value, i (i)}<span role="cell" class={{ watched: i === values.length - 1 }}>
          {value}
        </span>{/each}
      {#if returns}<b role="cell" class="returned">{returned}</b>{/if}
    </div>
  {/each}
</div>

<style>
  .calls {
    --frame-height: var(--frame-size, 0.9375rem);
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    min-height: calc((var(--room) + 1.2) * (var(--frame-height) + 1px));
    font-size: max(0.42 * var(--frame-height) + 0.35rem, min(0.84 * var(--frame-height), 1rem));
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  /* The top frame of a full stack covers it. */
  .calls::before {
    position: absolute;
    inset: 0.25em 0 auto;
    color: var(--muted);
    content: attr(data-label);
  }

  [role='row'] {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: var(--widths);
    align-items: center;
    height: var(--frame-height);
  }

  .names {
    height: calc(1.2 * var(--frame-height));
    border-top: 2px solid var(--edge);
    color: var(--muted);
  }

  .names > * {
    font-size: 0.875em;
  }

  .frame {
    border: 1px solid var(--rule);
    border-radius: 0.25em;
    background: var(--raised);
  }

  .running {
    border-color: var(--path);
    background: var(--path-soft);
  }

  .watched {
    font-weight: 700;
  }

  .returned {
    color: var(--path);
    font-family: var(--mono);
  }

  .failed .returned {
    color: var(--red);
  }

  .popped {
    border: 1px dashed var(--edge);
    background: var(--sunken);
    color: var(--muted);
  }
</style>
