import { Connection, type WorkerLoader } from '$lib/tasks/connection.ts';
import type { LaneService } from './lane-service.ts';

export const loadLaneWorker: WorkerLoader = () => import('./lane.worker.ts?worker&inline');

export const connectLane = (
  signal: AbortSignal,
  onFailure?: (error: Error) => void,
): Connection<LaneService> => new Connection(loadLaneWorker, signal, onFailure);
