<!-- Faulty programs to watch and diagnose, one after another. -->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { FAULTS, type ClinicFault } from '../clinic/faulty-program.ts';
  import ClinicCase from '../clinic/ui/ClinicCase.svelte';
  import { clinicText } from '../clinic/words.ts';
  import Sheet from '../exercises/ui/Sheet.svelte';
  import { useProgress } from '$lib/base/browser.ts';
  import { readChoice } from '$lib/base/index.ts';
  import { carry, Figure, readProps, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** The first program's fault: one of `FAULTS` in ../clinic/faulty-program.ts. */
    fault?: ClinicFault;
    /** The caption. */
    children?: Snippet;
  }

  let { fault: opening = FAULTS[0], children }: Props = $props();

  const text = useText(clinicText);
  const progress = useProgress('bugs');
  /** It has one answer, given when every program has been diagnosed. */
  const whole = useProgress('bugs-all');
  const first = FAULTS.indexOf(
    untrack(() => readProps('BugClinic', () => readChoice(opening, FAULTS, 'fault'))),
  );
  const carried = carry(
    () => 'clinic',
    (): number => seen,
  );
  /** The place in the list, counted from the first program. */
  let seen: number = $state(carried ?? 0);
  const solved = $derived(progress.bookmark?.solved ?? []);
  const faultAt = (place: number): ClinicFault => FAULTS[(first + place) % FAULTS.length];
  const fault = $derived(faultAt(seen));

  onMount(() => {
    seen = carried ?? (progress.bookmark?.next ?? 0) % FAULTS.length;
    // An earlier release kept only the bookmark. Wait until the lesson's other exercises are on its roster.
    void tick().then(creditIfComplete);
  });

  function creditIfComplete(): void {
    if (whole.tally.right === 0 && FAULTS.every((each) => solved.includes(each))) whole.record(true);
  }

  /** The next program that is not solved, or just the next if all are. */
  function nextPlace(done: readonly string[]): number {
    const places = FAULTS.map((_, i) => (seen + 1 + i) % FAULTS.length);
    return places.find((place) => !done.includes(faultAt(place))) ?? places[0];
  }

  function onsolved(): void {
    const all = [...new Set([...solved, fault])];
    progress.saveBookmark(nextPlace(all), all);
    creditIfComplete();
  }

  function onanother(): void {
    seen = nextPlace(solved);
    progress.saveBookmark(seen, solved);
  }
</script>

<Figure bare caption={children}>
  <Sheet
    name={text.title(seen + 1, FAULTS.length)}
    {progress}
    another={text.another}
    {onanother}
    data-exercise="bugs"
    data-fault={fault}
  >
    {#if solved.length > 0}<p class="note" data-solved={solved.length}>
        ✓ {text.solved(FAULTS.flatMap((_, place) => (solved.includes(faultAt(place)) ? place + 1 : [])))}
      </p>{/if}
    {#key fault}<ClinicCase {fault} onmark={progress.record} {onsolved} />{/key}
  </Sheet>
</Figure>
