// One square dot: a cell of a portrait, a part of a projectile, or a particle.

in vec2 vLocal;
in vec4 vColour;
in float vRadius;

void main() {
  pixel = vColour * cover(boxDistance(vLocal, vec2(vRadius)));
}
