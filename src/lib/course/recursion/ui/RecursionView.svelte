<!-- One moment of the recursive search: the line, the stack, the board and a sentence. It keeps no state. -->
<script lang="ts">
  import { areaOf, squareAt, type Coordinates } from '$lib/engine/index.ts';
  import { squareName, type ReaderLanguage } from '$lib/base/index.ts';
  import { PathBoard, RetreatLayer, useText } from '$lib/ui/browser.ts';
  import type { LineEvent, LineRun } from '../run.ts';
  import { recursionText } from '../words.ts';
  import { PROGRAMS } from './programs.ts';
  import StepSentence from './StepSentence.svelte';
  import TargetLayer from './TargetLayer.svelte';
  import VisitCode from './VisitCode.svelte';
  import VisitFrames from './VisitFrames.svelte';

  interface Props {
    run: LineRun;
    /** An index into the run's states. */
    step: number;
    language?: ReaderLanguage;
    /** While it plays, the sentence is not read aloud. */
    playing?: boolean;
    /** At speed nothing glides, and nothing flashes red. */
    blurred?: boolean;
  }

  let { run, step, language = 'c', playing = false, blurred = false }: Props = $props();

  /** The events at which the board shows the target, and whether it is known to be free. */
  const FREE: Partial<Record<LineEvent, boolean | null>> = {
    aim: null,
    off: false,
    visited: false,
    free: true,
    call: true,
    enter: true,
  };

  const text = useText(recursionText);
  const { size, start } = $derived(run);
  const state = $derived(run.states[step]);
  const { event, frames, popped, path } = $derived(state);
  const running = $derived(frames[frames.length - 1]);
  const here: Coordinates = $derived([running.row, running.col]);
  // Until a new call places the knight, the board still shows its caller's move.
  const mover = $derived(frames.at(event === 'enter' ? -2 : -1));
  const free = $derived(FREE[event]);
  const lifted = $derived(
    event === 'undo' || event === 'fail' ? running : popped?.returned === false && popped,
  );

  const sentence = $derived.by(() => {
    const { spell } = PROGRAMS[language];
    return text.sentence[event]({
      here: squareName(here),
      target: squareName(running.target ?? here),
      number: running.number,
      squares: areaOf(size),
      k: running.k,
      yes: spell(true),
      no: spell(false),
      answer: spell(popped?.returned === true),
    });
  });
</script>

<div class={['recursion', { blurred }]} data-event={event}>
  <div class="parts">
    <div class="code">
      <VisitCode {event} {language} />
    </div>
    <div class="frames"><VisitFrames {state} {language} room={areaOf(size)} /></div>
    <div class="position">
      <PathBoard
        {size}
        {path}
        start={squareAt(size, start)}
        motion={blurred ? 'none' : lifted ? 'retreat' : 'move'}
      >
        {#snippet between()}
          {#if lifted}
            {const square = $derived(squareAt(size, [lifted.row, lifted.col]))}
            <RetreatLayer recent={[{ kind: 'lift', square, parent: path.at(-1) ?? null }]} />
          {:else if free !== undefined && mover?.target && !blurred}
            <TargetLayer from={[mover.row, mover.col]} to={mover.target} {free} />
          {/if}
        {/snippet}
      </PathBoard>
    </div>
    <StepSentence text={sentence} {playing} isUndo={event === 'undo'} />
  </div>
</div>

<style>
  .recursion {
    container-type: inline-size;
  }

  .blurred {
    --red: var(--muted);
    --red-soft: var(--path-soft);
    --heat: transparent;
  }

  .parts {
    --frame-size: clamp(0.9375rem, 4.2cqw, 1.125rem);
    display: grid;
    grid-template-areas: 'code code' 'frames position';
    grid-template-columns: minmax(0, 1fr) minmax(0, 0.9fr);
    gap: var(--space-2);
    max-width: 32rem;
    margin-inline: auto;
  }

  .code {
    grid-area: code;
  }

  .frames {
    grid-area: frames;
    align-self: end;
  }

  .position {
    --board-height: 13rem;
    grid-area: position;
    align-self: center;
    padding-right: 7%;
  }

  @container (width >= 40rem) {
    .parts {
      --sentence-height: 1.4em;
      --sentence-size: min(1.05rem, 2cqw);
      --code-size: 1rem;
      --code-leading: 1.5;
      --frame-size: min(1.67rem, 2.7cqw);
      grid-template-areas: 'code frames position';
      grid-template-columns: minmax(0, 12fr) minmax(0, 7fr) minmax(0, 8fr);
      gap: var(--space-3) 2cqw;
      max-width: none;
    }

    .position {
      --board-height: 20rem;
    }
  }
</style>
