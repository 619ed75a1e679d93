import { serveLane } from '$lib/playback/worker/serve-lane.ts';
import { SLOT_SEARCH } from './core/machine.ts';

serveLane(SLOT_SEARCH);
