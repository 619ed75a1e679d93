import { Connection } from '$lib/tasks/connection.ts';
import type { LaneService } from './lane-service.ts';

export const connectLane = (
  signal: AbortSignal,
  onFailure?: (error: Error) => void,
): Connection<LaneService> =>
  new Connection(() => import('./lane.worker.ts?worker&inline'), signal, onFailure);
