// Stands in for every layer's fragment shader in the overdraw map. Each quad adds the same light, and
// the channels fill up in turn: blue by 5 layers, red by 20, green by 85.

void main() {
  pixel = vec4(RGB(13, 3, 51), 0.0);
}
