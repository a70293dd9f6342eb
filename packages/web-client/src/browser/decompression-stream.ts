// Safari before 16.4 has no DecompressionStream. The build puts this one in the global's place.

import type { Gunzip } from "fflate";

class GunzipStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor() {
    let gunzip: Gunzip;
    super({
      async start(controller) {
        gunzip = new (await import("fflate")).Gunzip((bytes) => controller.enqueue(bytes));
      },
      transform: (bytes) => gunzip.push(bytes),
      flush: () => gunzip.push(new Uint8Array(), true),
    });
  }
}

export const DecompressionStream = globalThis.DecompressionStream ?? GunzipStream;
