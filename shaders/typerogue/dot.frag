// One square of phosphor: a cell of a portrait, or a spark.

in vec2 vLocal;
in vec4 vColour;
in float vRadius;

void main() {
  pixel = vColour * cover(boxDistance(vLocal, vec2(vRadius)));
}
