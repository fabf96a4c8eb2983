// The droplets of a splash, each on its own parabola from the moment of the splash: nothing is stepped.
varying vec2 vCorner;
varying vec4 vColour;

#ifdef VERTEX
#include<lighting>

// Three chances from 0 to 1: the droplet's bearing, how steeply it leaves, and its size.
attribute vec3 position;
attribute vec2 uv;
attribute float speck;
uniform mat4 viewProjection;
uniform float pixelAngle;
// x, z, age in seconds, and size: about the height that the spray reaches, in metres.
uniform vec4 splashes[SPLASH_COUNT];

const float GRAVITY = 9.81;

void main() {
  vec4 source = splashes[int(speck) / DROPLETS_PER_SPLASH];
  float age = source.z;
  float size = source.w;
  // A low, wide crown and a few droplets straight up, each splash turned its own way. h = v²/2g.
  float bearing = 6.2831853 * position.x + 7.0 * source.x;
  vec3 outward = vec3(cos(bearing), 0.0, sin(bearing));
  float speed = sqrt(2.0 * GRAVITY * size);
  vec3 launch = speed * (outward * (0.42 - 0.36 * position.y) * (0.5 + position.z) + vec3(0.0, 0.4 + 0.65 * position.y, 0.0));
  vec3 velocity = launch - vec3(0.0, GRAVITY * age, 0.0);
  vec3 flown = 0.5 * (launch + velocity) * age;
  vec3 droplet = vec3(source.x, waveHeight(source.xy), source.y) + 0.15 * size * outward + flown;

  vec3 ray = droplet - eyePosition();
  vec3 across = normalize(cross(velocity, ray));
  vec3 along = normalize(cross(ray, across));
  float flight = age * GRAVITY / (2.0 * launch.y);
  float radius = (0.006 + 0.03 * size * (1.0 - position.z)) * (1.0 - 0.5 * flight);
  radius = max(radius, 1.1 * pixelAngle * length(ray)) * step(flight, 1.0);
  vec3 corner = across * uv.x + along * uv.y * (1.0 + 0.5 * length(velocity));
  gl_Position = viewProjection * vec4(droplet + radius * corner, 1.0);

  vCorner = uv;
  vec3 colour = vec3(1.0, 0.96, 0.89) * (0.25 + daylight()) + lanternLight(vec3(0.0), droplet);
  vColour = vec4(throughAtmosphere(colour, droplet + vec3(0.0, waveReach(), 0.0)), 0.9 - 0.6 * flight * flight);
}
#endif

#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vColour.rgb, vColour.a * (1.0 - smoothstep(0.6, 1.0, length(vCorner)))); }
#endif
