/**
 * Minifies a shader and keeps its lines, so that a driver's error can be traced to a file and a line. The
 * GLSL plugin's own output cannot be traced, because it drops blank lines and does not mark included files.
 * engine/render/shader-places.ts reads the marks.
 */

import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { minify } from 'vite-plugin-glsl';

const BLOCK_COMMENT_OR_LINE_COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
/** The zero in 0.5, and the last zero in 1.0 or 0.0. */
const NEEDLESS_ZERO = /(?<![\w.])0(?=\.\d*[1-9])|(?<=\d\.)0\b/g;
const INCLUDE = /^\s*#include\s+["']?([^\s"';]+)/;

export function markedShader(path: string): string {
  const posixPath = path.replaceAll(sep, '/');
  const markOf = (line: number) => `//${posixPath.slice(posixPath.lastIndexOf('shaders/'))}:${line}`;
  const lines = readFileSync(path, 'utf8')
    .replace(BLOCK_COMMENT_OR_LINE_COMMENT, (comment) => comment.replace(/.+/g, ' '))
    .trimEnd()
    .split('\n')
    .map((line, index) => {
      const included = INCLUDE.exec(line)?.[1];
      return included
        ? `${markedShader(join(dirname(path), included))}\n${markOf(index + 2)}`
        : minify(line).trim().replace(NEEDLESS_ZERO, '');
    });
  const firstCode = lines.findIndex(Boolean);
  return [markOf(firstCode + 1), ...lines.slice(firstCode)].join('\n');
}
