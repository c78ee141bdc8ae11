/** How a pixel is laid over what is there. Premultiplied alpha lets one mode serve both solid shapes and added light. */

export function blendColourAndAlpha(gl: WebGL2RenderingContext): void {
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/**
 * For an opaque canvas in software, where working out an alpha that nothing reads slowed the pile scene.
 * It is not for GPUs, where it is untested whether every browser ignores the 0 that this writes.
 */
export function blendColourOnly(gl: WebGL2RenderingContext): void {
  gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ZERO);
}
