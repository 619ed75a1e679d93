<!-- The frames of `visit`, with their variables as each language keeps them. -->
<script lang="ts">
  import type { ReaderLanguage } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { CallFrame, LineState } from '../run.ts';
  import { recursionText } from '../words.ts';
  import FrameStack from './FrameStack.svelte';
  import { PROGRAMS } from './programs.ts';

  let { state, language, room }: { state: LineState; language: ReaderLanguage; room: number } = $props();

  const text = useText(recursionText);
  const { event, frames, popped } = $derived(state);

  /** Python leaves `k` at 8 after the loop. C and Java count on to 9, and then Java has no `k`. */
  function kOf(frame: CallFrame): number | null {
    if (language === 'py') return frame.k;
    const isRunning = frame === frames.at(-1);
    if (frame.returned === false || (isRunning && event === 'undo')) return language === 'c' ? 9 : null;
    return isRunning && event === 'loopEnds' ? 9 : frame.k;
  }

  const shown = $derived(
    (popped ? [...frames, popped] : frames).map((frame) => ({
      values: [frame.row, frame.col, frame.number, kOf(frame)],
      returned: frame.returned === null ? '' : PROGRAMS[language].spell(frame.returned),
      failed: frame.returned === false,
    })),
  );
</script>

<FrameStack
  names={['row', 'col', 'number', 'k']}
  returns={text.returns}
  widths="4fr 4fr 7fr 2.5fr 7fr"
  frames={shown}
  depth={frames.length}
  {room}
/>
