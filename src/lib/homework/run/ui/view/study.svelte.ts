// What the page knows of one run: its arrays, the one that is watched, and the verdict once the student has confirmed it.

import { rectangleOf, type Shape } from '$lib/engine/index.ts';
import { runOnPage, TaskRunner } from '$lib/base/browser.ts';
import type { Assignment } from '../../../assessment/assignment.ts';
import { candidatesOf, type Candidate } from '../../board/candidates.ts';
import { examine, type Examination } from '../../board/examine.ts';
import { Film } from '../../board/film.ts';
import { guessSize } from '../../board/size.ts';
import { trialsFor } from '../../board/trial-inputs.ts';
import { runTrials, type TrialsOutcome } from '../../board/trials.ts';
import { isSameView } from '../../board/view.ts';
import type { Ending, Program } from '../../program.ts';
import type { Recording } from '../../record/recording.ts';
import { workplaceFor } from '../workplace.ts';

/** The array that is shown. It is a new object whenever the film has grown. */
export interface Watched {
  readonly candidate: Candidate;
  readonly film: Film;
  readonly guessedSize: Shape;
}

/** What the student confirmed of each run. It outlives the page, which a switch of language replaces. */
const confirmations = new WeakMap<Recording, { name: string; size: Shape | null }>();

export class Study {
  candidates: readonly Candidate[] = $state.raw([]);
  watched: Watched | null = $state.raw(null);
  /** The student's own, or the assignment's. */
  givenSize: Shape | null = $state.raw(null);
  isConfirmed = $state(false);
  examination: Examination | null = $state.raw(null);
  trials: TrialsOutcome | null = $state.raw(null);

  readonly reading = new TaskRunner();
  readonly judging = new TaskRunner();
  readonly trying = new TaskRunner();

  readonly #run: { source: string; program: Program; recording: Recording };
  readonly #closed: boolean | undefined;
  #ending: Ending | null = null;
  #chosenName: string | null = null;
  #isBehind = false;
  /** How many events there were when the arrays were last listed. */
  #listedAt = 0;

  constructor(
    run: { source: string; program: Program; recording: Recording },
    assignment: Assignment | null,
  ) {
    [this.#run, this.#closed] = [run, assignment?.closed || undefined];
    // Its size is left to the run, since a student tries other boards too. Its holes cannot be seen there.
    if (assignment?.holes) this.givenSize = { ...rectangleOf(assignment), holes: assignment.holes };
    const earlier = confirmations.get(run.recording);
    if (earlier) [this.isConfirmed, this.#chosenName, this.givenSize] = [true, earlier.name, earlier.size];
  }

  get size(): Shape | null {
    return this.givenSize ?? this.watched?.guessedSize ?? null;
  }

  /** Takes in what the program has done since. A reading that is under way is finished first, or none ever would be. */
  update(ending: Ending | null): void {
    this.#ending = ending;
    this.#isBehind = true;
    if (this.reading.status === 'working') return;
    this.reading.start(async ({ signal }) => {
      while (this.#isBehind) await this.#read(signal);
      if (this.isConfirmed) this.confirm();
    });
  }

  choose({ name }: Candidate): void {
    this.#chosenName = name;
    this.reconsider();
    this.update(this.#ending);
  }

  reconsider(): void {
    [this.isConfirmed, this.examination, this.trials] = [false, null, null];
    confirmations.delete(this.#run.recording);
    this.judging.reset();
    this.trying.reset();
  }

  confirm(given = this.givenSize): void {
    [this.isConfirmed, this.givenSize] = [true, given];
    const [{ watched, size, candidates }, ending] = [this, this.#ending];
    if (!watched || !size || !ending) return;
    confirmations.set(this.#run.recording, { name: watched.candidate.name, size: given });
    const choice = { candidate: watched.candidate, size, closed: this.#closed };
    this.judging.start(
      ({ signal }) => examine({ ...this.#run, ending, candidates }, choice, workplaceFor(signal)),
      (examination) => {
        this.examination = examination;
        if (this.trying.status === 'idle') this.#tryCases(examination);
      },
    );
  }

  close(): void {
    for (const runner of [this.reading, this.judging, this.trying]) runner.reset();
  }

  #tryCases(examination: Examination): void {
    const trials = trialsFor(examination);
    if (trials.length === 0) return;
    this.trying.start(
      ({ signal, onProgress }) =>
        runTrials(trials, examination, workplaceFor(signal), (tried) => onProgress(tried / trials.length)),
      (outcome) => (this.trials = outcome),
    );
  }

  async #read(signal: AbortSignal): Promise<void> {
    this.#isBehind = false;
    const { recording } = this.#run;
    const isDue = !!this.#ending || recording.eventCount > 8 * this.#listedAt;
    if (isDue && recording.eventCount > this.#listedAt) {
      this.#listedAt = recording.eventCount;
      this.candidates = await runOnPage(candidatesOf(recording), signal);
    }
    const candidate = this.candidates.find(({ name }) => name === this.#chosenName) ?? this.candidates.at(0);
    if (!candidate) return;
    const { watched } = this;
    const film =
      watched && isSameView(watched.film.view, candidate.view)
        ? watched.film
        : new Film(recording, candidate.view);
    await runOnPage(film.extend(), signal);
    const isKnown = watched?.candidate === candidate && !this.#ending;
    this.watched = {
      candidate,
      film,
      guessedSize: isKnown ? watched.guessedSize : guessSize(candidate, recording),
    };
  }
}
