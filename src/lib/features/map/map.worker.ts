import { expose } from 'comlink';
import { SlicedService } from '$lib/tasks/sliced-service.ts';
import { mapTour } from './core/tour-map.ts';

expose(new SlicedService(mapTour));
