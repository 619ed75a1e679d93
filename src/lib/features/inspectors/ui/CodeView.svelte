<!-- The teaching program for a lane, with the line of the present step lit. -->
<script lang="ts">
  import listings from 'virtual:listings';
  import { tieBreakOf } from '$lib/engine/search/rules.ts';
  import { traitsOf } from '$lib/engine/search/strategies.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import { useText } from '$lib/ui/language.ts';
  import CopyButton from '$lib/ui/saving/CopyButton.svelte';
  import { download } from '$lib/ui/saving/download.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import { inspectorText } from '../words.ts';
  import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES, listingText, tagOf, type CodeLanguage } from './listing.ts';

  const FORMS = ['recursive', 'explicit'] as const;

  interface Props {
    lane: Lane;
    language?: CodeLanguage;
    form?: (typeof FORMS)[number];
  }

  let { lane, language = 'c', form = 'recursive' }: Props = $props();

  const text = useText(inspectorText).code;
  const controls = useText(controlText);
  const { rows, cols, start, order, strategy, prune, closed, tour } = $derived(lane.settings);

  const traits = $derived(traitsOf(lane.settings));
  const inLanguage = $derived(listings.filter((listing) => listing.language === language));
  const explicit = $derived(
    traits.listing !== 'dfs' ? undefined : inLanguage.find(({ program }) => program === 'stack'),
  );
  const [recursive] = $derived(inLanguage.filter(({ program }) => program === traits.listing));
  const listing = $derived((form === 'explicit' && explicit) || recursive);
  const differs = $derived(
    prune || closed || tour > 1 || strategy !== traits.listing || tieBreakOf(lane.settings) !== 'first',
  );

  const tag = $derived(lane.glow ? null : tagOf(lane.frame));
  // A program may put its first knight down on a line of its own.
  const litLine = $derived(
    listing.lines[lane.frame.step === 1 ? 'findIndex' : 'findLastIndex']((line) => line.tag === tag),
  );

  let pane: HTMLElement;
  let height = $state(0);
  let lastHeight = 0;
  $effect(() => {
    // Presenting changes the size of every line.
    const isResized = height !== lastHeight;
    lastHeight = height;
    const index = litLine >= 0 ? litLine : listing.lines.findIndex((line) => line.tag === 'place');
    const { offsetTop, offsetHeight } = pane.querySelectorAll<HTMLElement>('.line')[index];
    const inView =
      offsetTop >= pane.scrollTop && offsetTop + 2 * offsetHeight <= pane.scrollTop + pane.clientHeight;
    if (!inView || litLine < 0 || isResized) pane.scrollTop = offsetTop - 3 * offsetHeight;
  });
</script>

<div class="bar">
  <Segmented
    label={text.language}
    choices={CODE_LANGUAGES}
    value={language}
    nameOf={(choice) => CODE_LANGUAGE_NAMES[choice]}
    onchange={(choice) => (language = choice)}
  />
  {#if explicit}
    <Segmented
      label={text.form}
      choices={FORMS}
      value={form}
      nameOf={(choice) => text[choice]}
      onchange={(choice) => (form = choice)}
    />
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="pane" bind:this={pane} tabindex="0" role="group" aria-label={listing.file} lang="en">
  <code bind:clientHeight={height}>
    {#each listing.lines as { pieces }, i (i)}
      <span class={['line', { undo: tag === 'undo' }]} aria-current={i === litLine ? 'step' : undefined}>
        {#each pieces as [piece, kind], j (j)}<span style:color={kind && `var(--code-token-${kind})`}>
            {piece}
          </span>{/each}
      </span>
    {/each}
  </code>
</div>
<div class="bar offstage">
  <span class="note">{text.arguments} <code>{rows} {cols} {start[0]} {start[1]} {order}</code></span>
  <CopyButton content={() => listingText(listing)} />
  <button type="button" class="button small" onclick={() => download(listing.file, listingText(listing))}>
    {controls.download}
    {listing.file}
  </button>
</div>
{#if differs}<p class="note">{text.differs}</p>{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
  }

  .bar .note {
    margin-right: auto;
  }

  p {
    margin: 0.3rem 0 0;
  }

  .pane {
    position: relative;
    height: 21rem;
    margin-block: 0.5rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--code-background);
  }

  .pane code {
    display: grid;
    width: max-content;
    min-width: 100%;
    padding-block: 0.5rem;
    font-size: 0.8125rem;
    line-height: 1.45;
  }

  .line {
    min-height: 1.45em;
    padding-inline: 0.6rem;
    border-left: 4px solid transparent;
    white-space: pre;
  }

  [aria-current] {
    border-color: var(--path);
    background: var(--path-soft);
  }

  [aria-current].undo {
    border-left: 4px dashed var(--red);
    background: var(--red-soft);
  }

  /* The back row cannot scroll, so long lines wrap. */
  :global([data-presenting]) .pane {
    height: 62dvh;
  }

  :global([data-presenting]) .pane code {
    width: auto;
  }

  :global([data-presenting]) .line {
    padding-left: calc(0.6rem + 12ch);
    text-indent: -12ch;
    white-space: pre-wrap;
  }
</style>
