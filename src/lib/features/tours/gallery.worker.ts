import { expose } from 'comlink';
import { SlicedService } from '$lib/tasks/sliced-service.ts';
import { galleryFrom } from './core/gallery.ts';

expose(new SlicedService(galleryFrom));
