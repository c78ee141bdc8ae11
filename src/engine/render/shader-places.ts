/**
 * Finds where a line of assembled GLSL came from. The build keeps each shader's line breaks, and puts a mark
 * such as `//shaders/shape.frag:1` above each stretch of a file.
 */

/** Returns the place as `path:line`, or null for a line above the first mark. Lines count from 1. */
export function placeOf(glsl: string, line: number): string | null {
  let place = null;
  for (const [index, text] of glsl.split('\n', line - 1).entries()) {
    const mark = /^\/\/(\S+):(\d+)$/.exec(text);
    if (mark) place = `${mark[1]}:${Number(mark[2]) + line - index - 2}`;
  }
  return place;
}
