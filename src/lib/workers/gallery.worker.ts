import { expose } from 'comlink';
import { galleryFrom } from '$lib/features/tours/core/gallery.ts';
import { SlicedService } from './sliced-service.ts';

expose(new SlicedService(galleryFrom));
