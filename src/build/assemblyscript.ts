/** A Vite plugin that compiles `name.as.ts?wasm` and inlines the module's bytes. */

import type { Plugin } from 'vite';

const SUFFIX = '.as.ts?wasm';
const OUTPUT_NAME = 'kernel.wasm';
/** A kernel has no heap or data of its own: it works on memory that its caller lays out. */
const COMPILER_FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--importMemory', '--noExportMemory'];

export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const file = id.slice(0, id.lastIndexOf('?'));
      this.addWatchFile(file);
      const bytes = await compile(file);
      // Inlined rather than fetched, so that creating a world stays synchronous.
      return `export default new Uint8Array([${bytes.join()}]);`;
    },
  };
}

async function compile(file: string): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const { error, stderr } = await main([file, '--outFile', OUTPUT_NAME, ...COMPILER_FLAGS], {
    writeFile(name, contents) {
      if (name === OUTPUT_NAME && typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`AssemblyScript could not compile ${file}:\n${stderr}`);
  return binary;
}
