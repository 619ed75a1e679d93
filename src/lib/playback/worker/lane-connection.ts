import { Connection } from '$lib/tasks/connection.ts';
import type { LaneService } from './lane-service.ts';
// Inline, because a page opened from disk may not load a worker from a file.
import LaneWorker from './lane.worker.ts?worker&inline';

export const connectLane = (onFailure?: () => void): Connection<LaneService> =>
  new Connection(LaneWorker, onFailure);
