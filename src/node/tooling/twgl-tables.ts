/**
 * A Vite plugin that lets the bundler drop the tables of twgl.js that nothing reads. twgl fills them with
 * statements at the top level, which count as side effects; this moves each table's into its initialiser.
 */

import type { Plugin } from 'vite';

const TABLES = ['typeMap', 'attrTypeMap', 'attachmentsByFormat', 'renderbufferFormats'];

export function twglTables(): Plugin {
  return {
    name: 'twgl-tables',
    apply: 'build',
    transform: {
      filter: { id: /twgl-full\.module\.js$/ },
      handler: (source) => TABLES.reduce(withPureTable, source),
    },
  };
}

function withPureTable(source: string, name: string): string {
  const declaration = `\nconst ${name} = {};`;
  const entries = new RegExp(`(\\n${name}\\[.*;)+`);
  if (!source.includes(declaration) || !entries.test(source))
    throw new Error(`twgl.js no longer builds "${name}" as this plugin expects.`);
  return source
    .replace(declaration, '')
    .replace(entries, `\nconst ${name} = /* @__PURE__ */ (() => {${declaration}$&\nreturn ${name};\n})();`);
}
