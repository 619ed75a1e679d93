import { expose } from 'comlink';
import { SlicedService } from '$lib/tasks/sliced-service.ts';
import { answerInSlices } from './core/count-request.ts';

expose(new SlicedService(answerInSlices));
