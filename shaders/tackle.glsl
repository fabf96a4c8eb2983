// Rod, reel, hands, net and lures: skinned, with the colour and the finish of each surface in its vertices.
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vRest;
varying vec4 vPaint;
varying vec3 vSky;
// The metres that a pixel covers.
varying float vPixel;
#ifdef TEXTURED
varying vec2 vUv;
#endif

#include<veil>

#ifdef VERTEX
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
attribute vec4 matricesIndices;
attribute vec4 matricesWeights;
#ifdef TEXTURED
attribute vec2 uv;
#endif

#ifdef BONES_A_ROW
// Many anglers in one mesh. Each has a row of this, in which three texels are the rows of one bone's matrix.
uniform highp sampler2D boneRows;

mat4x3 bone(int index) {
  ivec2 at = ivec2(3 * (index % BONES_A_ROW), index / BONES_A_ROW);
  return transpose(mat3x4(texelFetch(boneRows, at, 0), texelFetch(boneRows, at + ivec2(1, 0), 0), texelFetch(boneRows, at + ivec2(2, 0), 0)));
}

// None of their vertices follows more than two.
mat4x3 skinOf(ivec4 at, vec4 weights) { return bone(at.x) * weights.x + bone(at.y) * weights.y; }
#else
// The transform matrices of the mesh's skeleton. A hand has the most bones.
uniform mat4 bones[18];

mat4x3 skinOf(ivec4 at, vec4 weights) {
  return mat4x3(bones[at.x]) * weights.x + mat4x3(bones[at.y]) * weights.y + mat4x3(bones[at.z]) * weights.z +
    mat4x3(bones[at.w]) * weights.w;
}
#endif

// Surfaces swell by this many pixels, so that the rod's tip, a wire or a hook never breaks up into dots.
// A figure's facets would part at their edges, so the tackle that is drawn with figures is modelled thick instead.
#ifdef BONES_A_ROW
const float SWELL = 0.0;
#else
const float SWELL = 0.25;
#endif

void main() {
  mat4x3 skin = skinOf(ivec4(matricesIndices), matricesWeights);
  vNormal = normalize(skin * vec4(normal, 0.0));
  vPosition = skin * vec4(position, 1.0);
  vPixel = pixelWidth(vPosition);
  vPosition += vNormal * SWELL * vPixel;
  vSky = mirroredSky(vNormal, vPosition);
  findVeil(vPosition);
  vRest = position;
  // glTF's colours are linear, and the lighting's are display values.
  vPaint = vec4(pow(color.rgb, vec3(1.0 / 2.2)), color.a);
#ifdef TEXTURED
  vUv = uv;
#endif
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
#endif

#ifdef FRAGMENT
#ifdef TEXTURED
uniform sampler2D albedoMap;
#endif

uniform highp sampler3D noise;

// Value noise from 0 to 1, with one cell to the unit.
float grain(vec3 place) { return textureLod(noise, place / float(NOISE_CELLS), 0.0).r; }

// Rings of cork 12 mm wide, each of its own shade, with dark pores that fade before they are smaller than a pixel.
vec3 cork(vec3 albedo) {
  float ring = fract(0.618 * floor(vRest.z / 0.012));
  float pores = smoothstep(0.62, 0.86, grain(vRest * vec3(1150.0, 1150.0, 620.0))) * (1.0 - smoothstep(0.0005, 0.0015, vPixel));
  return albedo * (0.86 + 0.1 * ring + 0.14 * grain(vRest * 210.0)) * mix(vec3(1.0), vec3(0.62, 0.52, 0.45), pores);
}

vec3 woven(vec3 albedo) { return albedo * (1.0 + 0.08 * (grain(vRest * 1400.0) - 0.5) * (1.0 - smoothstep(0.0004, 0.0012, vPixel))); }

// Metal is its own colour times what it mirrors: bright sky over a dark shore.
vec3 metal(vec3 matt, vec3 albedo, vec3 normal, vec3 toEye) {
  vec3 mirrored = reflect(-toEye, normal);
  float sky = smoothstep(-0.2, 0.15, mirrored.y);
  float shore = 1.0 - smoothstep(0.0, 0.45, abs(mirrored.y + 0.25));
  return matt * (0.75 - 0.45 * shore) + 0.4 * sky * albedo * daylight();
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(eyePosition() - vPosition);
  float finish = vPaint.a;
  vec3 albedo = vPaint.rgb;
#ifdef TEXTURED
  albedo *= texture2D(albedoMap, vUv).rgb;
#endif
  if (finish < 0.1) albedo = cork(albedo);
  else if (finish < 0.18) albedo = woven(albedo);

  vec3 colour = shade(albedo, normal, vPosition);
  if (finish > 0.8) colour = metal(colour, albedo, normal, toEye);
  // The player mostly faces the light, so what is in the hand would be all shadow without some from behind.
  float facing = max(dot(normal, normalize(toEye + vec3(0.0, 0.7, 0.0))), 0.0);
  // After dark that is the lantern's, off the angler's own coat, which keeps leather and cork from going grey.
  vec3 fill = 0.42 * daylight() + 0.5 * darkness() * LANTERN_COLOUR;
  colour = 0.76 * colour + facing * facing * albedo * fill;
  // A flash lifts what is in shadow, and leaves the sunlit side as it is.
  colour = max(colour, flash() * (0.58 + 0.6 * facing * facing) * albedo * vec3(1.0, 0.96, 0.92));
  // A float's tip is fluorescent: it keeps its colour against the sun and in the dark.
  if (finish > 0.95) colour = albedo * (0.85 + 0.2 * facing);
  colour += shine(normal, toEye, vSky, finish > 0.95 ? 0.4 : smoothstep(0.1, 0.8, finish));
  gl_FragColor = vec4(veiled(colour), 1.0);
}
#endif
