declare module 'libheif-js/wasm-bundle.js' {
  /** The C interface of libheif. Every argument is a number or an address in the module's memory. */
  const libheif: Record<`_heif_${string}`, (...args: number[]) => number> & {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    _malloc(bytes: number): number;
  };
  export default libheif;
}
