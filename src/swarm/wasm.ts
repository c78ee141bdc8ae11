/** Starts the engine's small SIMD modules, each on a memory of its own that the caller lays out. */

export interface WasmInstance<Name extends string> {
  readonly memory: WebAssembly.Memory;
  /** Addresses and values go in, in the order that the AssemblyScript source declares. */
  readonly functions: Record<Name, (...parameters: number[]) => number>;
}

const PAGE_BYTES = 65_536;

const modules = new Map<Uint8Array, WebAssembly.Module | null>();

/** False with no WebAssembly, no SIMD, or a content security policy that forbids compiling. */
export function canRun(bytes: Uint8Array<ArrayBuffer>): boolean {
  if (!modules.has(bytes)) {
    try {
      modules.set(bytes, new WebAssembly.Module(bytes));
    } catch {
      modules.set(bytes, null);
    }
  }
  return modules.get(bytes) !== null;
}

export function instantiate<Name extends string>(bytes: Uint8Array<ArrayBuffer>): WasmInstance<Name> {
  const module = canRun(bytes) && modules.get(bytes);
  if (!module) throw new Error('WebAssembly SIMD is not available here.');
  const memory = new WebAssembly.Memory({ initial: 1 });
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return { memory, functions: exports as WasmInstance<Name>['functions'] };
}

/** Views of the old buffer go stale. */
export function growTo(memory: WebAssembly.Memory, byteLength: number): ArrayBuffer {
  const missingPages = Math.ceil((byteLength - memory.buffer.byteLength) / PAGE_BYTES);
  if (missingPages > 0) memory.grow(missingPages);
  return memory.buffer;
}
