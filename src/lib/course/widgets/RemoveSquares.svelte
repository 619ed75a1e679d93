<!-- An exercise: remove squares so that a tour appears, or is lost. The engine marks it. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { squareAt, type ShapePuzzle } from '$lib/engine/index.ts';
  import Card from '../exercises/ui/Card.svelte';
  import Sheet from '../exercises/ui/Sheet.svelte';
  import { CHALLENGES } from '../challenges/holes.ts';
  import { challengeText } from '../challenges/words.ts';
  import { useProgress } from '$lib/base/browser.ts';
  import { carry, Figure, PathBoard, useText, WhenNear } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  const text = useText(challengeText);
  const progress = useProgress('holes');
  const carried = carry(
    () => 'RemoveSquares',
    (): { place: number; answer: ShapePuzzle } => ({ place, answer }),
  );
  let place: number = $state(carried?.place ?? 0);
  let answer: ShapePuzzle = $state.raw(carried?.answer ?? CHALLENGES[0].puzzle);
  const challenge = $derived(CHALLENGES[place]);

  function open(next: number): void {
    place = next % CHALLENGES.length;
    answer = CHALLENGES[place].puzzle;
  }

  onMount(() => {
    if (!carried) open(progress.bookmark?.next ?? 0);
  });

  function onmark(right: boolean): void {
    progress.record(right);
    if (right) progress.saveBookmark(place + 1);
  }

  function onanother(): void {
    open(place + 1);
    progress.saveBookmark(place);
  }
</script>

<Figure bare caption={children}>
  <Sheet name={text.title} {progress} {onanother} data-holes-exercise={place}>
    <WhenNear load={() => import('../challenges/ui/ChallengeView.svelte')}>
      {#snippet standIn(watch)}<div {@attach watch}>
          <Card ask={text.ask(challenge)} mark={null} feedback={[]}>
            {#snippet picture()}<PathBoard
                size={answer}
                path={[]}
                start={squareAt(answer, answer.start)}
              />{/snippet}
          </Card>
        </div>{/snippet}
      {#snippet children({ default: ChallengeView })}
        {#key place}<ChallengeView {challenge} bind:answer {onmark} />{/key}
      {/snippet}
    </WhenNear>
  </Sheet>
</Figure>
