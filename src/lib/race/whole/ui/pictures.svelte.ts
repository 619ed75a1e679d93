import { type Picture, type PictureRequest, type Span } from '$lib/engine/index.ts';
import type { WholeLane } from '../lane.ts';
import { isSameSpan } from '../range.ts';

/** Columns for the picture that fills in while another is on its way. */
const FALLBACK_COLUMNS = 512;

interface Wish {
  readonly lane: WholeLane;
  readonly request: PictureRequest;
}

const isSameWish = (a: Wish, b: Wish): boolean =>
  isSameSpan(a.request, b.request) &&
  a.request.columns === b.request.columns &&
  a.lane.steps === b.lane.steps;

/** Keeps one search's pictures up with the view. One request is in flight at a time, and the latest wish wins. */
export class Pictures {
  /** The picture of the view, with the span that it was asked for. */
  near: { readonly picture: Picture; readonly span: Span } | null = $state.raw(null);
  whole: Picture | null = $state.raw(null);
  #wish: Wish | null = $state.raw(null);
  #granted: Wish | null = $state.raw(null);
  #isFetching = false;

  /** Whether `near` is all that was last wished for. */
  get isSharp(): boolean {
    return !!this.#wish && !!this.#granted && isSameWish(this.#wish, this.#granted);
  }

  wish(lane: WholeLane, request: PictureRequest): void {
    this.#wish = { lane, request };
    void this.#fetch();
  }

  close(): void {
    this.#wish = null;
  }

  async #fetch(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.#wish && !this.isSharp && (await this.#approach(this.#wish)));
    } finally {
      this.#isFetching = false;
    }
  }

  /** False if the lane has nothing to give. It is asked again at the next wish. */
  async #approach(wish: Wish): Promise<boolean> {
    const { lane, request } = wish;
    const drawing = await lane.draw(request);
    if (!drawing) return wish !== this.#wish;
    const { picture, isSharp } = drawing;
    if (!picture) return true;
    const isNews = !this.near || !isSameSpan(this.near.span, request);
    if (isSharp || isNews) this.near = { picture, span: request };
    if (isSharp) this.#granted = wish;
    if (this.#wish && this.whole?.explored !== picture.explored) {
      const all = { from: 0, to: picture.explored, columns: FALLBACK_COLUMNS };
      this.whole = (await lane.draw(all))?.picture ?? this.whole;
    }
    return true;
  }
}
