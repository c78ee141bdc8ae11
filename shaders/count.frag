// Replaces a layer's fragment shader while the profiler counts the layer's shaded pixels in a float target.

void main() {
  pixel = vec4(1.0, 0.0, 0.0, 0.0);
}
