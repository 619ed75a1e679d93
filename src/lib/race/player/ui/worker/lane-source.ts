import type { BasicFrame, Milestone, PictureRequest, SearchKind } from '$lib/engine/index.ts';
import { Connection, type WorkerLoader } from '$lib/base/browser.ts';
import type { Drawing } from '../../../whole/lane.ts';
import type { Exploration, LaneService } from './lane-service.ts';
import { unpack } from './parcel.ts';

/** A kind of search, and the worker that serves it. */
export interface LaneSource<Settings, Frame extends BasicFrame> {
  readonly kind: SearchKind<Settings, Frame>;
  readonly loadWorker: WorkerLoader;
}

/** A lane's service in its worker. */
export interface RemoteLane<Settings, Frame extends BasicFrame> {
  explore(settings: Settings, target: number, milestone?: Milestone): Promise<Exploration<Frame>>;
  frameAt(settings: Settings, step: number): Promise<Frame>;
  draw(settings: Settings, known: number, request: PictureRequest): Promise<Drawing>;
}

export function connectLane<Settings, Frame extends BasicFrame>(
  { loadWorker }: LaneSource<Settings, Frame>,
  signal: AbortSignal,
  onFailure?: (error: Error) => void,
): RemoteLane<Settings, Frame> {
  // comlink cannot follow type parameters. The source says which frames its worker sends.
  const worker = new Connection<LaneService<unknown, BasicFrame>>(loadWorker, signal, onFailure);
  return {
    explore: (...question) => worker.call((lane) => lane.explore(...question) as Promise<Exploration<Frame>>),
    frameAt: (...question) => worker.call((lane) => lane.frameAt(...question) as Promise<Frame>),
    draw: (...question) => worker.call((lane) => lane.draw(...question)).then(unpack),
  };
}
