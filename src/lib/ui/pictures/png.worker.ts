import { expose } from 'comlink';

const service = {
  encode(picture: ImageBitmap): Promise<Blob> {
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    return canvas.convertToBlob();
  },
};

export type PngService = typeof service;

expose(service);
