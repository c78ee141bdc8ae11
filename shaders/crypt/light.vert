#include palette.glsl

// In radii. xy is the position along and across the light's axis, and z is the length of the tail.
out vec3 vLocal;
// The same position, on the screen's axes.
out vec2 vUpright;
out vec3 vColour;
// x is the radius in pixels, y is the strength, and z is the shape.
out vec3 vStyle;

vec2 placeCorner(Sprite light, vec2 corner) {
  float tail = light.tail / light.radius;
  vec2 local = corner * HALO_RADII - vec2(corner.x < 0.0 ? tail : 0.0, 0.0);
  vLocal = vec3(local, tail);
  vColour = tintColour(light.tint);
  vStyle = vec3(light.radius * uPixelsPerUnit, light.strength, light.shape);
  vec2 axis = vec2(cos(light.angle), sin(light.angle));
  vec2 offset = mat2(axis.x, axis.y, -axis.y, axis.x) * local;
  vUpright = offset;
  return vec2(light.x, light.y) + offset * light.radius;
}
