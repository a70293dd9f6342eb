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

/**
 * Safari before 16.4 has none. This is not left to esbuild's `inject`: with a CommonJS library in the build, that wraps every
 * module in a function, which adds 6 KB to the first page.
 */
export function supplyDecompressionStream(): void {
  if (!globalThis.DecompressionStream) Object.assign(globalThis, { DecompressionStream: GunzipStream });
}
