// The start of every shader. Lengths are world units relative to the camera's centre, with +y down.

// mediump has 16 bits on phones, which is too coarse for positions across a screen.
precision highp float;
precision highp int;

uniform float uPixelsPerUnit;

const float PI = 3.14159265;

#define RGB(r, g, b) (vec3(r, g, b) / 255.0)

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

// How much of this pixel a shape covers, given the signed distance to its edge (negative inside).
// The edge is one device pixel wide at any zoom and pixel ratio.
float cover(float distance) {
  return saturate(0.5 - distance * uPixelsPerUnit);
}

// How much of this pixel a line covers, where the line follows the zero of a signed distance.
// A line thinner than a pixel fades, and never breaks up.
float stroke(float distance, float width) {
  return cover(distance - 0.5 * width) - cover(distance + 0.5 * width);
}

// The signed distance to a box. It is exact inside the box. Outside the box, its contours keep square
// corners.
float boxDistance(vec2 point, vec2 halfSize) {
  vec2 beyond = abs(point) - halfSize;
  return max(beyond.x, beyond.y);
}

float segmentDistance(vec2 point, vec2 from, vec2 to) {
  vec2 along = to - from;
  vec2 offset = point - from;
  return length(offset - along * saturate(dot(offset, along) / dot(along, along)));
}

// Light that is 1 at the origin and dies smoothly at a distance of 1.
float falloff(vec2 point) {
  float remaining = saturate(1.0 - dot(point, point));
  return remaining * remaining * remaining;
}

// Paints a colour with the given coverage over a premultiplied colour.
vec4 paint(vec4 under, vec3 colour, float coverage) {
  return mix(under, vec4(colour, 1.0), coverage);
}

// The cell of a grid that holds a whole-numbered point, for cells of a whole-numbered size. GLSL does not
// promise exact division, so floor(12.0 / 3.0) may be 3. Adding a half keeps the quotient clear of every
// whole number.
vec2 cellOf(vec2 wholePoint, vec2 cellSize) {
  return floor((wholePoint + 0.5) / cellSize);
}

// The point's place within that cell. Use this function in place of `mod`, which divides.
vec2 withinCell(vec2 wholePoint, vec2 cellSize) {
  return wholePoint - cellOf(wholePoint, cellSize) * cellSize;
}

// Four unrelated values in [0, 1] for a grid cell. Integer maths gives every GPU the same values.
vec4 cellNoise(ivec2 cell) {
  uint bits = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u;
  bits = (bits ^ (bits >> 15)) * 0xc2b2ae3du;
  bits = (bits ^ (bits >> 13)) * 0x27d4eb2fu;
  return vec4(ivec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u)) / 255.0;
}
