#include palette.glsl

// Position in radii along and across the light's axis, then its tail's length in radii.
NOPERSPECTIVE out vec3 vLocal;
// The same position, not turned.
NOPERSPECTIVE out vec2 vUpright;
NOPERSPECTIVE out vec3 vColour;
// Radius in pixels, strength, and whether this is the player's orb.
NOPERSPECTIVE out vec3 vStyle;

vec2 placeCorner(Sprite light, vec2 corner) {
  float tail = light.tail / light.radius;
  vec2 local = corner * HALO_RADII - vec2(corner.x < 0.0 ? tail : 0.0, 0.0);
  vLocal = vec3(local, tail);
  vColour = tintColour(light.tint);
  vStyle = vec3(light.radius * uPixelsPerUnit, light.strength, light.isOrb);
  vec2 axis = vec2(cos(light.angle), sin(light.angle));
  vec2 offset = mat2(axis.x, axis.y, -axis.y, axis.x) * local;
  vUpright = offset;
  return vec2(light.x, light.y) + offset * light.radius;
}
