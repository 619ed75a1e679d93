<!-- The whole of a race's searches in one picture, each with its board. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import { untrack, type Snippet } from 'svelte';
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { getLanguage } from '$lib/ui/browser.ts';
  import type { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
  import { wholeLanesOf } from './race-lanes.ts';
  import WholeView from './WholeView.svelte';

  interface Props {
    player: LanePlayback<Settings, Frame>;
    /** The wheel zooms without Ctrl. */
    takesWheel?: boolean;
    isBare?: boolean;
    transport?: Snippet;
    /** More buttons. */
    children?: Snippet;
  }

  let { player, takesWheel, isBare, transport, children }: Props = $props();

  const language = getLanguage();
  const { puzzle, head } = $derived(player);
  const { span } = $derived(player.setup);

  // The playhead replaces its lanes at every step, but their picture is drawn again only when these change.
  const facts = $derived(
    JSON.stringify([
      head.isAnswering,
      wholeLanesOf(player, language).map(({ identity, name, steps, ending }) => [
        identity,
        name,
        steps,
        ending,
      ]),
    ]),
  );
  const lanes = $derived.by(() => {
    void facts;
    return untrack(() => wholeLanesOf(player, language));
  });

  $effect(() => {
    const { from, to } = span;
    untrack(() => head.lookFar(to < Infinity ? to : from));
    return () => head.lookFar(null);
  });

  // Play begins in what is shown, as after a link to some steps far into the run.
  $effect(() => {
    if (!player.playing) return;
    untrack(() => {
      const isKnown = lanes.some(({ steps }) => steps > span.from);
      if (!isKnown || (head.target >= span.from && head.target <= span.to + 1)) return;
      player.seek(span.from);
      player.play();
    });
  });

  let pointed: { index: number; path: number[] } | null = $state.raw(null);
  let foremost = $state(0);
</script>

<WholeView
  {lanes}
  kind={puzzle.pathKind}
  {span}
  step={player.step}
  isPlaying={player.playing}
  {takesWheel}
  {isBare}
  onseek={(step, lane) => {
    foremost = lane ?? foremost;
    player.seek(step);
  }}
  onspan={(chosen) => player.display({ span: chosen })}
  onpoint={(now) => ([pointed, foremost] = [now, now?.index ?? foremost])}
  {transport}
  {children}
>
  {#snippet boards()}
    {#each Object.entries(head.lanes) as [side, lane], i (side)}
      <div
        class={{ isForemost: i === Math.min(foremost, lanes.length - 1) }}
        data-lane={side}
        data-colour={puzzle.colourOf(lane.settings)}
      >
        {#if pointed?.index === i}<puzzle.Position settings={lane.settings} path={pointed.path} />
        {:else}<puzzle.Board {lane} showsNext={false} />{/if}
      </div>
    {/each}
  {/snippet}
</WholeView>
