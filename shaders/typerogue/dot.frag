// One square dot: a cell of a portrait, a part of a projectile, or a particle.

NOPERSPECTIVE in vec2 vLocal;
NOPERSPECTIVE in vec4 vColour;
NOPERSPECTIVE in float vRadius;

void main() {
  pixel = vColour * cover(boxDistance(vLocal, vec2(vRadius)));
}
