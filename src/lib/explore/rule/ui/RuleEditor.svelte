<!-- All that the reader makes a lane's rule with. Its parts take the areas `box`, `names` and `tests` of the parent's grid. -->
<script lang="ts" module>
  const TESTS = ['trial', 'ladder'] as const;
  export type OpenTest = (typeof TESTS)[number] | null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { RectangleSettings } from '$lib/engine/index.ts';
  import type { Player } from '$lib/race/browser.ts';
  import type { Side } from '$lib/race/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { EXAMPLES } from '../examples.ts';
  import { runPath, type Rival } from '../runs.ts';
  import { ruleEditorText } from '../words/editor.ts';
  import { Draft } from './draft.svelte.ts';
  import ExampleMenu from './ExampleMenu.svelte';
  import LadderView from './LadderView.svelte';
  import NameList from './NameList.svelte';
  import { rescore } from './rescore.ts';
  import ScoreBox from './ScoreBox.svelte';
  import TrialView from './TrialView.svelte';

  interface Props {
    player: Player;
    side: Side;
    label: string;
    /** Finds the board that shows the scores, to keep it on screen with the box. */
    board: () => Element | null | undefined;
    opened?: OpenTest;
    foldsNames?: boolean;
  }

  let { player, side, label, board, opened = $bindable(null), foldsNames }: Props = $props();

  /** Long enough that `10` is not first run as `1`, and short enough to feel at once. */
  const PAUSE_MS = 200;
  /** The play controls may stick to the bottom of the screen. */
  const CONTROLS_PX = 112;
  const text = useText(ruleEditorText);
  const score = $derived(player.setup[side].score);
  const draft = new Draft(untrack(() => score));
  /** The lane's rule, while that is also what the box says. */
  const agreed = $derived(draft.score === score ? score : null);
  let replaced = $state('');
  let box: ScoreBox;
  let top: HTMLElement;

  // A score from elsewhere, such as the browser's Back, replaces the text.
  $effect(() => {
    if (score !== untrack(() => draft.lastGood)) draft.text = score;
  });

  $effect(() => {
    const typed = draft.lastGood;
    if (typed === score) return undefined;
    const timer = setTimeout(() => rescore(player, side, typed), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function replace(chosen: string): void {
    if (![chosen, ...Object.values(EXAMPLES)].includes(draft.text)) replaced = draft.text;
    draft.text = chosen;
  }

  /** The visual viewport is what a phone's keyboard leaves. */
  function keepBoardInView(): void {
    const bottom = board()?.getBoundingClientRect().bottom ?? 0;
    const room = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    if (bottom <= room - CONTROLS_PX) return;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    top.scrollIntoView({ block: 'start', behavior: isCalm ? 'auto' : 'smooth' });
  }

  function toggle(name: OpenTest): void {
    opened = opened === name ? null : name;
    // On a phone the mistake that holds the test up may be a screen away.
    if (opened && draft.mistake) top.scrollIntoView({ block: 'nearest' });
  }

  const pathOf = (run: RectangleSettings, rival: Rival): string => runPath(run, rival, side, player.setup);
</script>

<div class="box" bind:this={top}>
  <ScoreBox bind:this={box} {draft} {label} onedit={keepBoardInView}>
    {#snippet aside()}<ExampleMenu {replaced} onchoose={replace} />{/snippet}
  </ScoreBox>
</div>
<div class="names offstage"><NameList isFolded={foldsNames} onchoose={(name) => box.insert(name)} /></div>
<div class="tests offstage">
  <div class="row">
    {#each TESTS as name (name)}
      <button
        type="button"
        class="button"
        data-opens={name}
        aria-expanded={opened === name}
        onclick={() => toggle(name)}
      >
        {text[name]}
      </button>
    {/each}
  </div>
  {#if opened === 'trial'}<TrialView score={agreed} {pathOf} />
  {:else if opened === 'ladder'}<LadderView score={agreed} {pathOf} onchoose={replace} />{/if}
</div>

<style>
  .box {
    grid-area: box;
    scroll-margin-top: var(--sticky-top);
  }

  .names {
    grid-area: names;
    margin-bottom: var(--space-2);
  }

  .tests {
    grid-area: tests;
    font-size: var(--text-small);
  }
</style>
