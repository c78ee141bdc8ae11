// A float holds 24 bits exactly, which is one colour.
vec3 unpackColour(float bits) {
  return vec3((ivec3(bits) >> ivec3(16, 8, 0)) & 255) / 255.0;
}
