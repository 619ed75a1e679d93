<!-- The picture itself: it draws the lanes on one scale of time, zooms, and is their playhead. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { ALL_STEPS, type Span } from '$lib/engine/index.ts';
  import { watchTheme } from '$lib/ui/browser.ts';
  import { spanOf, type WholeLane } from '../lane.ts';
  import { layoutOf, TALL_ROW } from '../layout.ts';
  import { around, HAIRLINE_SHARE, nearestSpan, stepsIn, zoomed, type Range } from '../range.ts';
  import { rowEdges } from '../rows.ts';
  import type { Sentences } from '../sentences.ts';
  import AxisSlider from './AxisSlider.svelte';
  import BarMark from './BarMark.svelte';
  import type { Camera } from './camera.svelte.ts';
  import { cursorAfter, cursorAt, type Cursor } from './cursor.ts';
  import { Easel } from './easel.svelte.ts';
  import { watchZoom } from './gestures.svelte.ts';
  import { readInks } from './inks.ts';
  import { LaneView } from './lane-view.svelte.ts';

  interface Props {
    lanes: readonly WholeLane[];
    camera: Camera;
    sentences: Sentences;
    step: number;
    takesWheel: boolean;
    cursor: Cursor | null;
    onseek: (step: number, lane?: number) => void;
    onspan: (span: Span) => void;
  }

  let { lanes, camera, sentences, step, takesWheel, cursor = $bindable(), onseek, onspan }: Props = $props();

  /** How much a click on shading zooms in. */
  const SHADE_ZOOM = 10;

  const id = $props.id();
  const { text } = $derived(sentences);
  let canvas: HTMLCanvasElement;
  let surface: HTMLElement;
  let [width, height] = $state([0, 0]);
  /** Rises as the theme changes. It is 0 until there is a page to read colours from. */
  let theme = $state(0);
  onMount(() => watchTheme(() => theme++));

  const type = $derived.by(() => {
    // The presenter sizes its type by the room that it has.
    void [width, height];
    const style = theme > 0 ? getComputedStyle(canvas) : null;
    return { unit: parseFloat(style?.fontSize ?? '13'), fontFamily: style?.fontFamily ?? '' };
  });
  const { view } = $derived(camera);
  const layout = $derived(layoutOf(lanes, view, width, height, type.unit));
  const { axis } = $derived(layout);
  const shown = $derived(stepsIn(view));
  const colours = $derived(lanes.map(({ colour }) => colour).join(' '));
  const inks = $derived(theme > 0 ? colours.split(' ').map(readInks) : null);

  let known: LaneView[] = [];
  const views = $derived.by(() => {
    const before = known;
    known = lanes.map(
      (lane) => before.find(({ identity }) => identity === lane.identity) ?? new LaneView(lane),
    );
    for (const gone of before.filter((each) => !known.includes(each))) untrack(() => gone.pictures.close());
    return known;
  });
  $effect(() => () => known.forEach(({ pictures }) => pictures.close()));

  $effect(() => {
    const request = {
      ...shown,
      columns: Math.round(axis.width * Math.min(devicePixelRatio.current ?? 1, 1.5)),
    };
    if (request.columns <= 0) return;
    lanes.forEach((lane, i) => untrack(() => views[i].pictures.wish(lane, request)));
  });

  $effect.pre(() => {
    for (const [i, lane] of lanes.entries()) {
      void views[i].pictures.near;
      untrack(() => views[i].reshape(lane));
    }
  });

  const scenes = $derived(
    inks && width > 0
      ? lanes.map((lane, i) => {
          const [{ pictures, shape, quiet }, plot] = [views[i], layout.plots[i]];
          const edges = rowEdges(shape, lane.levels, plot.height, TALL_ROW * layout.unit);
          return {
            lane,
            near: pictures.near?.picture ?? null,
            whole: pictures.whole,
            plot,
            edges,
            quiet,
            inks: inks[i],
          };
        })
      : [],
  );

  const easel = new Easel();
  $effect(() => {
    const scene = { layout, view, lanes: scenes, sentences, fontFamily: type.fontFamily };
    if (scenes.length > 0) easel.show(canvas, scene, Math.min(devicePixelRatio.current ?? 1, 2));
  });
  $effect(() => () => easel.close());

  const isSharp = $derived(!camera.isFlying && views.every(({ pictures }) => pictures.isSharp));
  /** The last words stand while the next picture is worked out. */
  let told: string[] = [];
  const alternatives = $derived.by(() => {
    if (isSharp)
      told = views.flatMap(({ pictures: { near } }, i) =>
        near ? [sentences.alternative(near.picture, lanes[i], near.span)] : [],
      );
    return told;
  });
  const lastKnown = $derived(Math.max(...lanes.map(({ steps }) => steps)));

  // Shading that was pointed at may have turned into bars.
  $effect.pre(() => {
    void view;
    untrack(() => cursor && !cursor.bar && (cursor = null));
  });

  const goTo = (range: Range): void => onspan(nearestSpan(range, camera.total));

  function pointOf({ clientX, clientY }: MouseEvent): { at: number; y: number } {
    const { left, top } = surface.getBoundingClientRect();
    return { at: view[0] + ((clientX - left) / axis.width) * (view[1] - view[0]), y: clientY - top };
  }

  function choose({ bar, picture }: Cursor): void {
    if (!bar) return;
    onseek(bar.placed);
    goTo(around(spanOf(bar, picture)));
  }

  function onclick(event: MouseEvent): void {
    const { at, y } = pointOf(event);
    cursor = cursorAt(scenes, Math.floor(at), y);
    if (cursor?.bar) return choose(cursor);
    const index = scenes.findIndex(({ plot }) => y >= plot.top && y < plot.top + plot.height);
    const near = scenes[index]?.near;
    // A whole search that is a hairline is too thin to hit.
    const isHairline =
      near && at > near.explored && view[0] === 0 && near.explored < HAIRLINE_SHARE * view[1];
    onseek(isHairline ? near.explored : Math.min(Math.floor(at), lastKnown), near ? index : undefined);
    if (isHairline) goTo(around({ from: 0, to: near.explored }));
    else if (cursor) goTo(zoomed(view, at, SHADE_ZOOM));
    cursor = null;
  }

  function onpointermove(event: PointerEvent): void {
    if (event.pointerType === 'touch' || event.buttons > 0 || camera.isFlying) return;
    const { at, y } = pointOf(event);
    const next = cursorAt(scenes, Math.floor(at), y);
    if (next?.bar !== cursor?.bar) cursor = next;
  }

  /** About the chosen bar or the playhead, if that is in view. */
  export function zoomBy(factor: number): void {
    const [left, right] = camera.goal;
    const at = (cursor?.bar?.placed ?? step) + 0.5;
    goTo(zoomed([left, right], at > left && at < right ? at : (left + right) / 2, factor));
  }

  /** After a click the arrows still step the search, as they do on a board. */
  let hasKeyCursor = false;

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const [left, right] = camera.goal;
    const slide = ((key === 'ArrowLeft' ? -1 : 1) * Math.max(right - left, 4)) / 4;
    if (key === '+' || key === '=') zoomBy(2);
    else if (key === '-') zoomBy(1 / 2);
    else if (key === '0') onspan(ALL_STEPS);
    else if (shiftKey && (key === 'ArrowLeft' || key === 'ArrowRight')) goTo([left + slide, right + slide]);
    else if (hasKeyCursor && key.startsWith('Arrow')) cursor = cursorAfter(cursor, key, scenes, shown);
    else if (hasKeyCursor && key === 'Enter' && cursor) choose(cursor);
    else return;
    event.preventDefault();
  }
</script>

<div
  class="picture"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--left="{axis.left}px"
  style:--top="{layout.plots[0].top}px"
  style:--axis="{axis.height}px"
  data-whole
  data-from={shown.from}
  data-to={shown.to}
  data-sharp={isSharp && easel.painted?.lanes === scenes}
>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes keys) -->
  <div
    bind:this={surface}
    class={['surface', { isPointing: cursor }]}
    role="application"
    tabindex="0"
    aria-label={text.title}
    aria-describedby="{id}-text"
    {onclick}
    {onpointermove}
    onpointerleave={({ pointerType }) => pointerType !== 'touch' && (cursor = null)}
    {onkeydown}
    onfocus={() => (hasKeyCursor = surface.matches(':focus-visible'))}
    onblur={() => (cursor = null)}
    {@attach watchZoom(camera, {
      width: () => axis.width,
      takesWheel: () => takesWheel,
      onsettle: () => onspan(camera.settle()),
    })}
  >
    {#if cursor?.bar && scenes[cursor.index]}
      <BarMark bar={cursor.bar} picture={cursor.picture} scene={scenes[cursor.index]} {view} />
    {/if}
  </div>
  <AxisSlider {step} {view} width={axis.width} {onseek} />
  <div id="{id}-text" class="visually-hidden" data-alternative>
    <p>
      {text.sentences(
        text.reading,
        text.inView(shown.from, Math.max(shown.from, Math.min(shown.to, lastKnown))),
      )}
    </p>
    {#each alternatives as alternative, i (i)}<p>{alternative}</p>{/each}
    <p>{text.keys}</p>
  </div>
</div>

<style>
  .picture {
    position: relative;
    height: 100%;
    font-size: max(var(--text-tiny), min(0.8125rem, 3.3vw));
    user-select: none;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .surface {
    position: absolute;
    inset: 0 0 var(--axis) var(--left);
    cursor: crosshair;
    touch-action: pan-y;
  }

  .isPointing {
    cursor: pointer;
  }
</style>
