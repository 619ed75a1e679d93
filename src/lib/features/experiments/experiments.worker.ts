import { expose } from 'comlink';
import { JobService } from './job-service.ts';

expose(new JobService());
