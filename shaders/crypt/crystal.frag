#include palette.glsl

in vec2 vLocal;
in vec2 vGirdle;
in vec3 vShine;

const float HALF_HEIGHT = 9.5;
const vec3 DEEP = RGB(138, 60, 240);
const vec3 BRIGHT = RGB(236, 186, 255);

void main() {
  float taper = 1.0 - abs(vLocal.y) / HALF_HEIGHT;
  float slope = HALF_HEIGHT / length(vec2(vGirdle.y, HALF_HEIGHT));
  float outline = (abs(vLocal.x) - vGirdle.y * taper) * slope;
  float ridge = vLocal.x - vGirdle.x * taper;

  float shine = mix(vShine.y, vShine.x, cover(ridge)) * mix(0.5, 1.0, cover(vLocal.y));
  vec3 facet = mix(DEEP, BRIGHT, shine * shine);
  float edges = max(stroke(ridge, 0.5), cover(-outline - 0.6));
  facet = mix(facet, RGB(236, 214, 255), 0.55 * edges);

  vec2 fromGlint = abs(vLocal - vec2(-1.8, -3.6));
  float star = saturate(1.0 - (fromGlint.x + fromGlint.y) / 9.0) * saturate(1.0 - min(fromGlint.x, fromGlint.y) / 0.9);
  pixel = vec4(facet, 1.0) * cover(outline) + vec4(vec3(1.5 * star * vShine.z), 0.0);
}
