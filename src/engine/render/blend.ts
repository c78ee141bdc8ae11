/** How a pixel is laid over what is there. Premultiplied alpha lets one mode serve both solid shapes and added light. */

export function blendOntoTexture(gl: WebGL2RenderingContext): void {
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** The canvas stores no alpha, but a software renderer works one out unless it is 0. That slowed the pile scene. */
export function blendOntoCanvas(gl: WebGL2RenderingContext): void {
  gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ZERO);
}
