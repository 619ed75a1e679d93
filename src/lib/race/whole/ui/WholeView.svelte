<!-- A whole search in one picture, or two on one scale, with its key, what is pointed at, and the zoom buttons. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { ALL_STEPS, type Span } from '$lib/engine/index.ts';
  import { getLanguage, Icon } from '$lib/ui/browser.ts';
  import { pathTo, type WholeLane } from '../lane.ts';
  import { isWhole, nearestSpan, stepsIn, totalOf } from '../range.ts';
  import { Sentences } from '../sentences.ts';
  import type { PathKind } from '../words.ts';
  import { Camera } from './camera.svelte.ts';
  import type { Cursor } from './cursor.ts';
  import Key from './Key.svelte';
  import WholePicture from './WholePicture.svelte';

  interface Props {
    lanes: readonly WholeLane[];
    kind: PathKind;
    span: Span;
    step: number;
    /** While it is, the view follows the playhead. */
    isPlaying: boolean;
    /** The wheel zooms without Ctrl. */
    takesWheel?: boolean;
    /** For a slide: no boards or buttons, and what is pointed at is told in place of the key. */
    isBare?: boolean;
    /** Also told which of the lanes was clicked, if one was. */
    onseek: (step: number, lane?: number) => void;
    onspan: (span: Span) => void;
    /** Told the path to the bar that is pointed at, and in which of the lanes. */
    onpoint: (pointed: { index: number; path: number[] } | null) => void;
    /** Stands beside the picture or, on a phone, under it. */
    boards?: Snippet;
    /** The play controls, to share a row with the zoom buttons. */
    transport?: Snippet;
    /** More buttons. */
    children?: Snippet;
  }

  let {
    lanes,
    kind,
    span,
    step,
    isPlaying,
    takesWheel = false,
    isBare = false,
    onseek,
    onspan,
    onpoint,
    boards,
    transport,
    children,
  }: Props = $props();

  const language = getLanguage();
  const sentences = $derived(new Sentences(language, kind));
  const { text } = $derived(sentences);
  const camera = new Camera(
    untrack(() => span),
    (asked) => totalOf(lanes, asked),
  );
  let picture: WholePicture;
  let cursor: Cursor | null = $state.raw(null);

  $effect.pre(() => {
    const asked = span;
    untrack(() => camera.show(asked, !prefersReducedMotion.current));
  });
  $effect(() => () => camera.move(null));

  $effect(() => {
    const pointed = cursor?.bar ? { index: cursor.index, path: pathTo(cursor.bar, cursor.picture) } : null;
    untrack(() => onpoint(pointed));
  });

  // What was pointed at must not stay on the board of another search, or of another step.
  const identities = $derived(lanes.map(({ identity }) => identity).join());
  $effect.pre(() => {
    void identities;
    cursor = null;
  });

  let before = untrack(() => step);
  $effect.pre(() => {
    if (step !== before) untrack(() => follow(before));
    before = step;
  });

  /** Turns the page as the playhead plays or steps out of view. */
  function follow(from: number): void {
    if (step !== cursor?.bar?.placed) cursor = null;
    const [left, right] = camera.goal;
    const isIn = (at: number): boolean => at >= Math.floor(left) && at < right;
    if (isIn(step) || !isIn(from) || !(isPlaying || Math.abs(step - from) === 1)) return;
    const start = step - (right - left) * (step > from ? 0.1 : 0.9);
    onspan(nearestSpan([start, start + right - left], camera.total));
  }

  const shown = $derived(stepsIn(camera.view));
  const reading = $derived.by(() => {
    const lane = cursor && lanes[cursor.index];
    if (!cursor || !lane) return null;
    return cursor.bar ? sentences.bar(cursor.bar, cursor.picture, lane) : text.shaded;
  });
</script>

<div class="whole">
  <div class={['parts', { isBare, hasBoards: boards, hasTransport: transport, two: lanes.length > 1 }]}>
    <div class="key"><Key {lanes} {sentences} /></div>
    <div class="plot">
      <WholePicture
        bind:this={picture}
        bind:cursor
        {lanes}
        {camera}
        {sentences}
        {step}
        {takesWheel}
        {onseek}
        {onspan}
      />
    </div>
    {#if boards && !isBare}<div class="boards">{@render boards()}</div>{/if}
    <p class="reading">
      <span aria-live="polite" data-reading>{reading}</span>
      {#if !reading}
        <span class="hint offstage">
          <span class="mouse">{text.hint(!takesWheel)}</span><span class="touch">{text.touchHint}</span>
        </span>
      {/if}
    </p>
    {#if transport}<div class="transport">{@render transport()}</div>{/if}
    <div class="zoom row">
      <button
        type="button"
        class="button small"
        aria-label={text.zoomOut}
        title="{text.zoomOut} (−)"
        aria-disabled={isWhole(span)}
        onclick={() => picture.zoomBy(1 / 4)}
      >
        <Icon name="minus" />
      </button>
      <button
        type="button"
        class="button small"
        aria-label={text.zoomIn}
        title="{text.zoomIn} (+)"
        aria-disabled={shown.from === shown.to}
        onclick={() => picture.zoomBy(4)}
      >
        <Icon name="plus" />
      </button>
      <button
        type="button"
        class="button small"
        aria-disabled={isWhole(span)}
        onclick={() => onspan(ALL_STEPS)}
      >
        {text.all}
      </button>
      {@render children?.()}
    </div>
  </div>
</div>

<style>
  .whole {
    container-type: inline-size;
  }

  .parts {
    --height: var(--whole-height, min(25rem, 60dvh));
    display: grid;
    grid-template:
      'key key' auto 'plot plot' var(--height) 'reading reading' auto 'zoom zoom' auto / minmax(0, 1fr)
      auto;
    gap: var(--space-1) var(--space-4);
    font-size: var(--text-small);
    line-height: 1.35;
  }

  .transport {
    --column: 100%;
    grid-column: 1 / -1;
  }

  .key {
    grid-area: key;
  }

  .plot {
    grid-area: plot;
  }

  .boards {
    --board-text-scale: 1.35;
    display: grid;
    grid-area: boards;
    gap: var(--space-2);
    align-content: center;
  }

  .reading {
    grid-area: reading;
    min-height: 4.05em;
    margin: 0;
    font-variant-numeric: tabular-nums;
  }

  .hint {
    color: var(--muted);
  }

  .touch {
    display: none;
  }

  @media (hover: none) {
    .touch {
      display: inline;
    }

    .mouse {
      display: none;
    }
  }

  .zoom {
    grid-area: zoom;
    gap: var(--space-1);
    align-self: start;
  }

  /* Not in rem, which the presenter enlarges. */
  @container (width < 640px) {
    .key {
      font-size: var(--text-tiny);
    }

    .hasBoards {
      --height: var(--whole-height, min(20rem, 46dvh));
      grid-template:
        'key key' auto 'plot plot' var(--height)
        'reading boards' 1fr 'zoom boards' auto / minmax(0, 1fr) 8.5rem;
      column-gap: var(--space-2);
    }

    /* There is room for one board: that of the lane last pointed at. */
    .boards > :global(:not(.isForemost)) {
      display: none;
    }
  }

  @container (width >= 640px) {
    .parts {
      grid-template: 'key key' auto 'plot plot' var(--height) 'reading zoom' auto / minmax(0, 1fr) auto;
    }

    .reading {
      min-height: 2.7em;
    }

    .zoom {
      justify-content: end;
    }

    .hasBoards {
      --side: min(23cqw, var(--height) * 0.7);
      grid-template:
        'key key key' auto 'plot plot boards' var(--height) 'reading zoom zoom' auto / minmax(0, 1fr)
        auto var(--side);
    }

    .hasBoards.hasTransport {
      grid-template-areas: 'key key key' 'plot plot boards' 'reading reading reading' 'transport zoom zoom';
    }

    .hasBoards.hasTransport .transport {
      grid-area: transport;
    }

    .hasBoards.hasTransport .zoom {
      /* Level with the play button. */
      margin-top: calc(1.25 * var(--control-unit) - 0.875rem);
    }

    .hasBoards.two {
      --height: var(--whole-height, min(29rem, 62dvh));
      --side: min(23cqw, var(--height) * 0.46);
    }
  }

  @container (width >= 56rem) {
    .hasTransport .reading {
      min-height: 1.35em;
    }
  }

  :global([data-presenting]) .parts {
    font-size: var(--text-tiny);
  }

  :global([data-presenting]) .reading {
    min-height: 1.35em;
  }

  .whole .parts.isBare {
    grid-template: 'key' auto 'plot' var(--height) / minmax(0, 1fr);
  }

  .isBare .zoom {
    display: none;
  }

  .isBare .reading {
    grid-area: key;
  }

  .isBare [data-reading] {
    display: block;
    background: var(--paper);
  }

  @media print {
    .zoom,
    .hint {
      display: none;
    }
  }
</style>
