// Replaces every layer's fragment shader in the overdraw map. Each quad adds the same light, and the channels
// fill up in turn. Blue is full under 5 quads, red under 20, and green under 85.

void main() {
  pixel = vec4(RGB(13, 3, 51), 0.0);
}
