<!-- A run of `down` to step through: the line, the stack, the output and a sentence. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { carry, useText } from '$lib/ui/browser.ts';
  import FrameStack from '../../ui/FrameStack.svelte';
  import StepSentence from '../../ui/StepSentence.svelte';
  import type { DownRun } from '../run.ts';
  import { downText } from '../words.ts';
  import DownCode from './DownCode.svelte';

  let props: { run: DownRun } = $props();

  const text = useText(downText);
  const { body, states } = untrack(() => props.run);
  const room = Math.max(...states.map(({ frames }) => frames.length));
  const carried = carry(
    () => [body, states[0]],
    (): number => playback.step,
  );
  const playback = new FixedPlayback(states.length - 1, { step: carried ?? 0, speed: 1 });

  const { event, line, frames, popped, output } = $derived(states[playback.step]);
  const sentence = $derived(
    text.sentence[event]({
      n: frames[frames.length - 1],
      other: popped ?? states.at(playback.step + 1)?.frames.at(-1) ?? null,
      printed: output.at(-1),
    }),
  );
  const shown = $derived((popped === null ? frames : [...frames, popped]).map((n) => ({ values: [n] })));
</script>

<Stage player={playback}>
  <div class="down" data-down={event}>
    <DownCode {body} lit={line} />
    <FrameStack names={['n']} frames={shown} depth={frames.length} room={room + 1} />
    <p><span class="note">{text.output}</span> <samp data-printed>{output.join(' ')}</samp></p>
    <StepSentence text={sentence} playing={playback.playing} />
  </div>
  <Transport player={playback} />
</Stage>

<style>
  .down {
    --frame-size: 1.125rem;
    --code-size: 1rem;
    --code-leading: 1.5;
    display: grid;
    grid-template-columns: minmax(0, 1fr) max(3.75rem, 20%);
    gap: var(--space-2);
  }

  p {
    grid-column: 1 / -1;
    margin: 0;
  }

  samp {
    font-family: var(--mono);
    font-weight: 700;
  }
</style>
