// What shines above the swarm: the player's orb, shots and sparks.

#include palette.glsl

in vec3 vLocal;
in vec2 vUpright;
in vec3 vColour;
in vec3 vStyle;

const float HALO_RADII = 3.0;

float coverRadii(float distance) {
  return saturate(0.5 - distance * vStyle.x);
}

// A bright head with a tail that thins and fades.
vec4 streak() {
  float behind = clamp(-vLocal.x, 0.0, vLocal.z);
  float taper = 1.0 - behind / (vLocal.z + 0.001);
  vec2 fromSpine = vec2(vLocal.x + behind, vLocal.y);
  float core = coverRadii(length(fromSpine) - mix(0.25, 1.0, taper)) * taper;
  float halo = falloff(fromSpine / HALO_RADII) * taper;
  float heat = core * taper * taper * vStyle.y;
  vec3 light = mix(vColour, vec3(1.0), 0.7 * heat) * core + mix(vColour, VIOLET, 0.55) * halo * 0.5;
  return vec4(light, 0.6 * core) * vStyle.y;
}

// Here the strength is how freshly the player was hurt.
vec4 orb() {
  float fromCentre = length(vLocal.xy);
  float hurt = vStyle.y;
  vec4 colour = vec4(mix(VIOLET, ROSE, hurt) * falloff(vLocal.xy / 2.5) * 0.62, 0.0);

  vec2 fromLight = vUpright - vec2(-0.28, -0.34);
  vec3 pearl = mix(vec3(1.0), RGB(186, 162, 252), saturate(0.52 * dot(fromLight, fromLight)));
  colour = paint(colour, mix(pearl, ROSE, 0.75 * hurt), coverRadii(fromCentre - 1.0));

  // A crescent: thickest straight ahead, and nothing at its tips.
  float ahead = saturate((vLocal.x / max(fromCentre, 0.01) - 0.42) / 0.58);
  float fromArc = fromCentre - 1.4;
  float arc = coverRadii(fromArc - 0.15 * ahead) - coverRadii(fromArc + 0.13 * ahead);
  return paint(colour, RGB(178, 104, 255), arc);
}

void main() {
  pixel = vStyle.z > 0.5 ? orb() : streak();
}
