<!-- The teaching program for a lane, with the line of the present step lit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isRectangle, tieBreakOf, traitsOf, type Lane } from '$lib/engine/index.ts';
  import {
    controlText,
    FailureNotice,
    getLanguage,
    Segmented,
    useShownLanguage,
    useText,
  } from '$lib/ui/browser.ts';
  import { inspectorText } from '../words.ts';
  import KeepListing from './KeepListing.svelte';
  import {
    CODE_FORMS,
    CODE_LANGUAGE_NAMES,
    CODE_LANGUAGES,
    listingFile,
    tagOf,
    type CodeForm,
    type CodeLanguage,
    type Listing,
  } from '../listing.ts';
  import { loadListing } from './load-listing.ts';

  interface Props {
    lane: Lane;
    /** What it opens in, if not the reader's language. */
    language?: CodeLanguage;
    form?: CodeForm;
    /** The listing that it opens on, which a lesson gets from the build. Any other is loaded when it is shown. */
    built?: Listing;
  }

  let { lane, language, form = 'recursive', built }: Props = $props();

  const text = useText(inspectorText).code;
  const controls = useText(controlText);
  const { rows, cols, start, order, strategy, prune, closed, tour } = $derived(lane.settings);

  const shown = useShownLanguage<CodeLanguage>(untrack(() => language));
  const traits = $derived(traitsOf(lane.settings));
  const file = $derived(listingFile(traits.listing, form, shown.value));
  const pageLanguage = getLanguage();
  let loaded: Partial<Record<string, Listing>> = $state.raw({});
  let failure: { file: string; error: unknown } | undefined = $state.raw();
  const listing = $derived(built?.file === file ? built : loaded[file]);
  const lines = $derived(listing?.lines ?? []);
  $effect(() => {
    const wanted = file;
    if (listing) return;
    loadListing(pageLanguage, wanted).then(
      (arrived) => (loaded = { ...loaded, [wanted]: arrived }),
      (error: unknown) => (failure = { file: wanted, error }),
    );
  });

  const differs = $derived(
    !isRectangle(lane.settings) ||
      prune ||
      closed ||
      tour > 1 ||
      strategy !== traits.listing ||
      tieBreakOf(lane.settings) !== 'first',
  );

  const tag = $derived(lane.glow ? null : tagOf(lane.frame));
  // A program may put its first knight down on a line of its own.
  const litLine = $derived(
    lines[lane.frame.step === 1 ? 'findIndex' : 'findLastIndex']((line) => line.tag === tag),
  );

  let pane: HTMLElement;
  let height = $state(0);
  let lastHeight = 0;
  $effect(() => {
    if (!listing) return;
    // Presenting changes the size of every line.
    const isResized = height !== lastHeight;
    lastHeight = height;
    const index = litLine >= 0 ? litLine : lines.findIndex((line) => line.tag === 'place');
    const { offsetTop, offsetHeight } = pane.querySelectorAll<HTMLElement>('.line')[index];
    const inView =
      offsetTop >= pane.scrollTop && offsetTop + 2 * offsetHeight <= pane.scrollTop + pane.clientHeight;
    if (!inView || litLine < 0 || isResized) pane.scrollTop = offsetTop - 3 * offsetHeight;
  });
</script>

<div class="bar row">
  <Segmented
    label={controls.readerLanguage}
    choices={CODE_LANGUAGES}
    value={shown.value}
    nameOf={(choice) => CODE_LANGUAGE_NAMES[choice]}
    onchange={(choice) => shown.choose(choice)}
  />
  <Segmented
    label={text.form}
    choices={CODE_FORMS}
    value={form}
    nameOf={(choice) => text[choice]}
    onchange={(choice) => (form = choice)}
  />
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="pane" bind:this={pane} tabindex="0" role="group" aria-label={file}>
  {#if !listing && failure?.file === file}<FailureNotice
      error={failure.error}
      message={controls.notLoaded}
    />{/if}
  <code bind:clientHeight={height}>
    {#each lines as { pieces }, i (i)}
      <span class={['line', { undo: tag === 'undo' }]} aria-current={i === litLine ? 'step' : undefined}>
        {#each pieces as [piece, kind], j (j)}<span style:color={kind && `var(--code-token-${kind})`}>
            {piece}
          </span>{/each}
      </span>
    {/each}
  </code>
</div>
<div class="bar offstage row">
  <span class="note">{text.arguments} <code>{rows} {cols} {start[0]} {start[1]} {order}</code></span>
  <KeepListing {file} {listing} />
</div>
{#if differs}<p class="note">
    {text.differs}
    {#if traits.byScore}{text.noScore}{/if}
    {#if !isRectangle(lane.settings)}{text.noHoles}{/if}
  </p>{/if}

<style>
  .bar .note {
    margin-right: auto;
  }

  p {
    margin: var(--space-1) 0 0;
  }

  .pane {
    position: relative;
    height: 21rem;
    margin-block: var(--space-2);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--code-background);
  }

  .pane code {
    display: grid;
    width: max-content;
    min-width: 100%;
    padding-block: var(--space-2);
    font-size: var(--text-small);
    line-height: 1.45;
  }

  .line {
    min-height: 1.45em;
    padding-inline: var(--space-2);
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
