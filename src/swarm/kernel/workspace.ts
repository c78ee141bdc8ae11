/**
 * A growable block of memory, with a SIMD module that works on that memory wherever the module can run.
 *
 * WebAssembly memories are scarce. Each one reserves gigabytes of address space, so Chromium allows a page
 * and all its workers about 125 in total, and a process under `ulimit -v` may get none. A workspace then
 * falls back to plain memory.
 */

import { createHeapArena } from '../../engine/sim/arena.ts';

export type ModuleBytes = Uint8Array<ArrayBuffer>;

const PAGE_BYTES = 65_536;

const compiledModules = new Map<ModuleBytes, WebAssembly.Module>();
/** A released memory waits here for the next workspace, unless the garbage collector frees it first. */
const spareMemories: WeakRef<WebAssembly.Memory>[] = [];

export class Workspace<Exports> {
  /**
   * The module's functions. This is null without WebAssembly, without SIMD, without a memory, and under a
   * content security policy that forbids compiling.
   */
  readonly simd: Exports | null = null;

  readonly #memory: WebAssembly.Memory | null = null;
  readonly #otherModules = new Map<ModuleBytes, unknown>();
  readonly #heap = createHeapArena();

  /** The memory may have been used before, so its bytes may have any values. */
  constructor(moduleBytes: ModuleBytes | null) {
    if (!moduleBytes) return;
    try {
      const module = compiled(moduleBytes);
      const memory = takeSpareMemory() ?? new WebAssembly.Memory({ initial: 1 });
      this.simd = new WebAssembly.Instance(module, { env: { memory } }).exports as Exports;
      this.#memory = memory;
    } catch {
      // `simd` stays null.
    }
  }

  /** The functions of a further module on the same memory, or null if this workspace has no SIMD. */
  load<Others>(moduleBytes: ModuleBytes): Others | null {
    const memory = this.#memory;
    if (!memory) return null;
    if (!this.#otherModules.has(moduleBytes))
      this.#otherModules.set(
        moduleBytes,
        new WebAssembly.Instance(compiled(moduleBytes), { env: { memory } }).exports,
      );
    return this.#otherModules.get(moduleBytes) as Others;
  }

  /** Makes the memory at least this long, and keeps its contents. Views of the old buffer go stale. */
  grow(byteLength: number): ArrayBuffer {
    const memory = this.#memory;
    if (!memory) return this.#heap.grow(byteLength);
    const missingPages = Math.ceil((byteLength - memory.buffer.byteLength) / PAGE_BYTES);
    if (missingPages > 0) memory.grow(missingPages);
    return memory.buffer;
  }

  /** Gives the memory to the next workspace. Call this once, and do not use the workspace afterward. */
  release(): void {
    if (!this.#memory) return;
    // Growing by nothing detaches every view, so a view that was kept cannot write to the next owner's memory.
    this.#memory.grow(0);
    spareMemories.push(new WeakRef(this.#memory));
  }
}

function takeSpareMemory(): WebAssembly.Memory | undefined {
  let memory: WebAssembly.Memory | undefined;
  while (!memory && spareMemories.length > 0) memory = spareMemories.pop()?.deref();
  return memory;
}

function compiled(moduleBytes: ModuleBytes): WebAssembly.Module {
  const module = compiledModules.get(moduleBytes) ?? new WebAssembly.Module(moduleBytes);
  compiledModules.set(moduleBytes, module);
  return module;
}
