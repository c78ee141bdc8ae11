/**
 * Whether a renderer's name is the name of a program that stands in for a GPU. Reports use the answer to
 * label their figures. It never chooses a code path, so that the path that is tested is the path that players
 * get.
 */
export function isSoftware(rendererName: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(rendererName);
}
