<!-- The whole of a program's search in one picture, as its film's timeline. -->
<script lang="ts">
  import { ALL_STEPS, rectangleOf, type Shape, type Span } from '$lib/engine/index.ts';
  import { sizeName, writeSize } from '$lib/base/index.ts';
  import { runOnPage } from '$lib/base/browser.ts';
  import type { WholeLane } from '$lib/race/index.ts';
  import { PosterButton, WholeView } from '$lib/race/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { FilmSketch } from '../../board/film-sketch.ts';
  import type { Still } from '../../board/film.ts';
  import { columnAt, rowAt, type Spot } from '../../board/view.ts';
  import { runViewText } from '../../words/view.ts';
  import type { FilmPlayback } from './film-playback.svelte.ts';

  interface Props {
    sketch: FilmSketch;
    size: Shape;
    ending: WholeLane['ending'];
    found: WholeLane['found'];
    playback: FilmPlayback;
    still: Still;
    onpoint: (path: readonly Spot[] | null) => void;
  }

  let { sketch, size, ending, found, playback, still, onpoint }: Props = $props();

  const text = useText(runViewText);
  const { signal } = new AbortController();
  let span: Span = $state.raw(ALL_STEPS);

  const lanes: WholeLane[] = $derived([
    {
      identity: 'film',
      name: text.yours,
      colour: 'blue',
      levels: sketch.levels,
      steps: sketch.steps,
      ending,
      found,
      nameOf: (spot) => `[${rowAt(spot)}][${columnAt(spot)}]`,
      // A recording has a limit, so no picture of it takes long enough to be worth stopping.
      draw: async (request) => ({
        picture: await runOnPage(sketch.sharpPicture(request), signal),
        isSharp: true,
      }),
    },
  ]);
</script>

<WholeView
  --whole-height="15rem"
  {lanes}
  kind="tour"
  {span}
  step={sketch.stepAt(still)}
  isPlaying={playback.playing}
  onseek={(step) => playback.seekInFilm(sketch.filmStepAt(step))}
  onspan={(chosen) => (span = chosen)}
  onpoint={(pointed) => onpoint(pointed?.path ?? null)}
>
  <PosterButton
    {lanes}
    kind="tour"
    {span}
    subject={sizeName(rectangleOf(size))}
    notes={[]}
    fileStem="knights-tour-{writeSize(rectangleOf(size))}-program"
  />
</WholeView>
