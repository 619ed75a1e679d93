<!-- The full panel: settings, lanes, one inspector and the play controls. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { traitsOf, whyNoForecast, type Frame, type Outcome, type Settings } from '$lib/engine/index.ts';
  import {
    CodeView,
    FatalView,
    HeatView,
    Lanes,
    Outlook,
    SkipView,
    StackView,
    Stage,
    TreeView,
    type Player,
  } from '$lib/race/browser.ts';
  import DrawView from '../../holes/ui/DrawView.svelte';
  import { solvePath } from '../../solve/solve-path.ts';
  import { inspectedSide, playerText, withSettings, type Comparison, type Side } from '$lib/race/index.ts';
  import { carry, Link, MarkLayer, Presentation, Presenter, useText } from '$lib/ui/browser.ts';
  import { Answers } from './answers.ts';
  import OtherLane from './OtherLane.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import ScoreEditors from './ScoreEditors.svelte';
  import SetupBar from './SetupBar.svelte';
  import Verdict from './Verdict.svelte';
  import WholePane from './WholePane.svelte';
  import Workspace from './Workspace.svelte';

  let { player }: { player: Player } = $props();

  const text = useText(playerText);
  const { view, shade, skip } = $derived(player.setup);
  const presentation = new Presentation();
  const answers = untrack(() => new Answers(player));
  let workspace: Workspace<Settings, Frame>;
  /** While squares are being removed, the run that was there before. It returns if they are all put back. */
  let beforeDrawing: Comparison | null = $state.raw(
    carry(
      () => 'drawing',
      (): Comparison | null => beforeDrawing,
    ) ?? null,
  );
  let rulesOpen = $state(untrack(() => beforeDrawing !== null));

  // An inspector has one board beside it. The whole search brings its own, and before a class so do two more.
  const only = $derived.by(() => {
    if (!view) return undefined;
    if (view === 'whole') return [];
    return presentation.active && (view === 'heat' || view === 'fatal') ? [] : [inspectedSide(player.setup)];
  });

  /** Where a forecast shows the search's own tour, no other is offered. */
  const isUndecided = (outcome: Outcome | null, settings: Settings): boolean =>
    outcome === 'stuck' || (outcome === 'limit' && whyNoForecast(settings) !== null);

  /** Whether the lane beside the inspected one has an s[], and that one has none. */
  const addsDegrees = (other: Settings): boolean =>
    traitsOf(other).showsDegrees && !traitsOf(player.setup[inspectedSide(player.setup)]).showsDegrees;

  function startSkipping(side: Side): void {
    if (player.moving) player.pause();
    player.display({ skip: side });
  }

  async function stopSkipping(): Promise<void> {
    player.display({ skip: null, skipStep: null });
    await tick();
    workspace.stage()?.focus();
  }

  function startDrawing(): void {
    if (player.moving) player.pause();
    beforeDrawing = player.race;
  }

  async function stopDrawing(): Promise<void> {
    beforeDrawing = null;
    await tick();
    workspace.stage()?.querySelector<HTMLElement>('[data-draw]')?.focus();
  }
</script>

<Presenter {presentation}>
  {#if skip}<SkipView
      settings={player.setup[skip]}
      look={player.setup.look}
      step={player.setup.skipStep}
      onpause={(skipStep) => player.display({ skipStep })}
      onclose={stopSkipping}
    />{/if}
  {#if beforeDrawing && !skip}
    {const before = $derived(beforeDrawing)}
    <DrawView
      puzzle={player.setup[inspectedSide(player.setup)]}
      look={player.setup.look}
      onchange={(drawing) => player.retype(before, drawing)}
      onclose={stopDrawing}
    />
  {/if}
  <Stage {player} alone hidden={skip !== null || beforeDrawing !== null}>
    <Workspace bind:this={workspace} {player} alone={only?.length === 0}>
      {#snippet fields()}<SetupBar {player} bind:rulesOpen />{/snippet}
      {#snippet settings()}
        {#if rulesOpen}<RulesPanel {player} />{/if}
        <ScoreEditors {player} {rulesOpen} />
        <Verdict {player} {answers} folded={!rulesOpen && !shade} ondraw={startDrawing} />
      {/snippet}
      <Lanes {player} onpick={(square) => player.startFrom(square)} {only}>
        {#snippet underlay(settings)}
          {#if shade}<MarkLayer kind="barred" squares={answers.barredOn(settings)} />{/if}
        {/snippet}
        {#snippet aside(side, lane)}
          <!-- Beside an inspector there is room for it only in place of the moves. -->
          {#if !view || lane.frame.outcome === 'limit'}<Outlook
              {lane}
              onwatch={() => startSkipping(side)}
            />{/if}
          {#if view}<OtherLane {player} showsOptions={addsDegrees} />{/if}
        {/snippet}
        {#snippet offers(side, { frame, settings })}
          {#if frame.outcome === 'tour' && traitsOf(settings).backtracks}
            <button type="button" class="button small" onclick={() => player.goOn(side)}>
              {text.nextTour}
            </button>
          {:else if isUndecided(frame.outcome, settings) && answers.hasTour(settings)}
            <Link to={solvePath(settings)}>{text.showTour}</Link>
          {/if}
          {#if settings.tour > 1}<button
              type="button"
              class="button small"
              onclick={() => player.open(withSettings(player.race, { tour: 1 }, [side]))}
            >
              {text.firstTour}
            </button>{/if}
        {/snippet}
      </Lanes>
      {#snippet inspector(lane, side)}
        {#if view === 'whole'}<WholePane {player} />
        {:else if view === 'code'}<CodeView {lane} />
        {:else if view === 'stack'}<StackView {lane} onseek={(step) => player.seek(step)} />
        {:else if view === 'tree'}<TreeView {player} {lane} />
        {:else if view === 'heat'}<HeatView {lane} />
        {:else}<FatalView {lane} onskip={(level) => player.skipUntilUndone(side, level)} />{/if}
      {/snippet}
    </Workspace>
  </Stage>
</Presenter>
