import { FixedPlayback } from '$lib/race/browser.ts';
import type { Film } from '../../board/film.ts';

/** Plays a film from just before its first mark, since the writes that set a board up show nothing. */
export class FilmPlayback extends FixedPlayback {
  readonly #film: Film;

  constructor(film: Film) {
    super(0, { speed: 5 });
    this.#film = film;
  }

  get filmStep(): number {
    return this.step + this.#skipped;
  }

  override get backtrackAhead(): boolean {
    return this.step < this.extent && this.filmStep < this.#film.lastBacktrack;
  }

  /** Both are steps of the film. */
  show(last: number, step: number): void {
    this.load(Math.max(last - this.#skipped, 0), step - this.#skipped);
  }

  seekInFilm(filmStep: number): void {
    this.seek(filmStep - this.#skipped);
  }

  override nextBacktrack(): void {
    this.seekInFilm(this.#film.nextBacktrack(this.filmStep) ?? this.filmStep);
  }

  get #skipped(): number {
    return Math.max(this.#film.firstStep - 1, 0);
  }
}
