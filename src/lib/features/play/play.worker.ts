import { expose } from 'comlink';
import { OnwardService } from './onward-service.ts';

expose(new OnwardService());
