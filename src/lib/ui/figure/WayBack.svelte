<!-- Returns to the words that scrolled away to show their figure. It goes once the reader has moved on. -->
<script lang="ts">
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import { BAR_PX, glideTo } from './scrolling.ts';

  interface Props {
    words: HTMLElement;
    figure: HTMLElement;
    /** How far down the window the words were. */
    top: number;
    onclose: () => void;
  }

  let { words, figure, top, onclose }: Props = $props();

  const text = useText(controlText);

  $effect(() => {
    // The page may still be on its way, so each must first have been where the jump leaves it.
    const settled: Element[] = [];
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, intersectionRatio } of entries) {
          if (target === words ? intersectionRatio < 1 : intersectionRatio > 0) settled.push(target);
          else if (settled.includes(target)) onclose();
        }
      },
      { threshold: [0, 1], rootMargin: `-${BAR_PX}px 0px 0px` },
    );
    for (const target of [words, figure]) observer.observe(target);
    return () => observer.disconnect();
  });

  function goBack(): void {
    words.focus({ preventScroll: true });
    glideTo(scrollY + words.getBoundingClientRect().top - top);
    onclose();
  }

  function closeForOtherWords({ target }: Event): void {
    if ((target as Element).closest('[data-mention]')) onclose();
  }
</script>

<svelte:document onclickcapture={closeForOtherWords} />

<button type="button" class="button primary floating" onclick={goBack}>{text.backToText}</button>
