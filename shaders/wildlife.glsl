// Every animal of a spot in one mesh, each a blend of its postures. The second instance is their image in the water.
varying vec4 vColour;
// Metres above the surface.
varying float vHeight;

#ifdef VERTEX
#include<lighting>
#include<turning>

// The corner in each posture, at rest first, and its facet's normal in the first three.
attribute vec3 position;
attribute vec3 feeding;
attribute vec3 flying;
attribute vec3 up;
attribute vec3 down;
attribute vec3 normal;
attribute vec3 feedingNormal;
attribute vec3 flyingNormal;
// Its alpha is 1 on the head.
attribute vec4 color;
// The number of its animal, the z of the axis on which the head turns, and 1 if it rides the waves.
attribute vec3 owner;
// For each animal: place and size; yaw, pitch, roll and glance; and feeding, flying, wing stroke and presence.
uniform vec4 animals[3 * MOST_ANIMALS];

// An image is drawn this share of the way from the surface to where it seems to be, so that the bed does not hide it.
const float IMAGE_DEPTH = 0.02;

void main() {
  int first = 3 * int(owner.x);
  vec4 anchor = animals[first];
  vec4 attitude = animals[first + 1];
  vec4 posture = animals[first + 2];

  vec3 winged = mix(flying, posture.z > 0.0 ? up : down, abs(posture.z));
  vec3 corner = mix(mix(position, feeding, posture.x), winged, posture.y);
  vec3 facing = mix(mix(normal, feedingNormal, posture.x), flyingNormal, posture.y);
  corner.zx = turned(corner.zx - vec2(owner.y, 0.0), color.a * attitude.w) + vec2(owner.y, 0.0);
  facing.zx = turned(facing.zx, color.a * attitude.w);

  vec3 place = anchor.xyz + anchor.w * intoWorld(corner, attitude.xyz);
  float surface = waveOffset(place.xz).y;
  place.y += owner.z * surface;
  vHeight = place.y - surface;

  // Feathers are soft, and light comes through a wing: no facet is as dark as one of a rock.
  vec3 toEye = normalize(eyePosition() - place);
  facing = intoWorld(facing, attitude.xyz);
  facing = normalize(faceforward(facing, -toEye, facing) + vec3(0.0, 0.2, 0.0) + 0.2 * lightDirection());
  vec3 albedo = color.rgb * (0.86 + 0.14 * facing.y);
  vec3 above = overCrests(place);
  vColour = vec4(throughAtmosphere(shade(albedo, facing, above), above), posture.w);

  if (gl_InstanceID == 1) {
    // Ripples shake it sideways, and water mirrors most at a grazing angle.
    vec3 image = vec3(place.x, surface - vHeight, place.z);
    image.xz += 0.04 * min(vHeight, 1.0) * sin(6.0 * swayPhase() + 14.0 * vHeight);
    float eyeHeight = max(eyePosition().y - surface, 0.01);
    place = mix(mix(eyePosition(), image, eyeHeight / (eyeHeight + abs(vHeight))), image, IMAGE_DEPTH);
    vColour *= vec4(0.62, 0.7, 0.76, 0.5 - 0.25 * smoothstep(0.3, 0.6, normalize(eyePosition() - image).y));
    // That of a bird high up would lie far from it, and be taken for another.
    vColour.a *= 1.0 - smoothstep(1.3, 2.0, anchor.y);
  }
  gl_Position = posture.w > 0.0 ? viewProjection * vec4(place, 1.0) : vec4(0.0);
}
#endif

#ifdef FRAGMENT
void main() {
  if (vHeight < 0.0 || vColour.a < 0.1) discard;
  gl_FragColor = vColour;
}
#endif
