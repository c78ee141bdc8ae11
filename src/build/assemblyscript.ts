/**
 * A Vite plugin that compiles an import of `name.as.ts?wasm` and inlines the module's bytes. It also writes
 * the signatures of the module's exports to `name.exports.d.ts`, for TypeScript.
 */

import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const SUFFIX = '.as.ts?wasm';
/** A module has no heap or data of its own. It works on a memory that its caller lays out. */
const COMPILER_FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--importMemory', '--noExportMemory'];

export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const stem = id.slice(0, -SUFFIX.length);
      const { bytes, types, sources } = await compile(`${stem}.as.ts`);
      for (const source of sources) this.addWatchFile(source);
      await writeFile(`${stem}.exports.d.ts`, types);
      // The bytes are inlined instead of fetched, so that creating a world stays synchronous. Hexadecimal
      // compresses better than base64. The annotation lets a bundler drop a module that nothing uses.
      const hex = Buffer.from(bytes).toString('hex');
      const byteAt = `(_, at) => Number.parseInt('${hex}'.slice(2 * at, 2 * at + 2), 16)`;
      return `export default /* @__PURE__ */ Uint8Array.from({ length: ${bytes.length} }, ${byteAt});`;
    },
  };
}

async function compile(file: string) {
  const { main } = await import('assemblyscript/asc');
  const outputs: Record<string, string | Uint8Array> = {};
  const sources: string[] = [];
  const { error, stderr } = await main(
    [file, '--outFile', 'out.wasm', '--bindings', 'esm', ...COMPILER_FLAGS],
    {
      async readFile(name, folder) {
        const path = resolve(folder, name);
        const text = await readFile(path, 'utf8').catch(() => null);
        if (text !== null) sources.push(path);
        return text;
      },
      writeFile(name, contents) {
        outputs[name] = contents;
      },
    },
  );
  if (error) throw new Error(`AssemblyScript could not compile ${file}:\n${stderr}`);
  return { bytes: outputs['out.wasm'] as Uint8Array, types: outputs['out.d.ts'], sources };
}
