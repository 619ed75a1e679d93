import { expose } from 'comlink';
import { SlicedService } from '$lib/workers/sliced-service.ts';
import { answerInSlices } from './core/count-request.ts';

expose(new SlicedService(answerInSlices));
