// Stands in for a layer's fragment shader while its shaded pixels are counted, in a float target.

void main() {
  pixel = vec4(1.0, 0.0, 0.0, 0.0);
}
