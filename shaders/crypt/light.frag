// What shines above the swarm: the player's orb and its HP, shots and sparks.

#include palette.glsl

in vec3 vLocal;
in vec2 vUpright;
in vec3 vColour;
in vec3 vStyle;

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
  // The core and a little of the halo cover what is under them. Otherwise a barrage of shots would add up to
  // white.
  float heat = saturate(1.0 - 1.6 * dot(fromSpine, fromSpine)) * taper;
  vec4 colour = vec4(mix(vColour, VIOLET, 0.7), 0.8) * halo * 0.55;
  return paint(colour, mix(vColour, vec3(1.0), 0.8 * heat * vStyle.y), core) * vStyle.y;
}

// The player's orb. Its strength, vStyle.y, says how recently the player was hurt.
vec4 orb() {
  float fromCentre = length(vLocal.xy);
  float hurt = vStyle.y;
  // The halo also dims what is behind it, so that the orb and its arc stand out in a crowd.
  float halo = falloff(vLocal.xy / 2.6);
  vec4 colour = vec4(mix(VIOLET * 0.62, ROSE * 0.5, hurt), 0.9) * halo;
  colour += vec4(ROSE, 0.0) * hurt * saturate(1.0 - 7.0 * abs(fromCentre - 2.5 + 1.3 * hurt * hurt));

  vec2 fromLight = vUpright - vec2(-0.28, -0.34);
  vec3 pearl = mix(vec3(1.0), RGB(186, 162, 252), saturate(0.52 * dot(fromLight, fromLight)));
  colour = paint(colour, mix(pearl, ROSE, 0.6 * hurt * fromCentre * fromCentre * fromCentre), coverRadii(fromCentre - 1.0));

  // A crescent: thickest straight ahead, and nothing at its tips.
  float ahead = saturate((vLocal.x / max(fromCentre, 0.01) - 0.42) / 0.58);
  float fromArc = fromCentre - 1.4;
  float arc = coverRadii(fromArc - 0.15 * ahead) - coverRadii(fromArc + 0.13 * ahead);
  return paint(colour, mix(RGB(168, 92, 255), RGB(206, 150, 255), ahead * ahead), arc);
}

// A ring that is filled clockwise from the top. The length of the tail, vLocal.z, is the filled share.
vec4 gauge() {
  float fromRing = abs(length(vLocal.xy) - 2.4);
  float turn = 0.5 - atan(vLocal.x, vLocal.y) / (2.0 * PI);
  vec3 fill = mix(ROSE, RGB(170, 255, 225), smoothstep(0.3, 0.5, vLocal.z));
  vec4 track = vec4(vec3(0.03), 0.85) * coverRadii(fromRing - 0.36);
  return paint(track, turn < vLocal.z ? fill : vec3(0.2), coverRadii(fromRing - 0.22)) * vStyle.y;
}

void main() {
  if (vStyle.z < ORB - 0.5) pixel = streak();
  else pixel = vStyle.z < GAUGE - 0.5 ? orb() : gauge();
}
