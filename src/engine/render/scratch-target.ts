/** A render target for measurements, which leaves the canvas as it is. */

/** Creates a target and binds it. The returned function deletes the target and binds the canvas again. */
export function bindScratchTarget(
  gl: WebGL2RenderingContext,
  format: GLenum,
  width: number,
  height: number,
): () => void {
  const target = gl.createRenderbuffer();
  const framebuffer = gl.createFramebuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
  return () => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteRenderbuffer(target);
  };
}
