// The droplets of a splash, each on its own parabola from the moment of the splash: nothing is stepped.
varying vec2 vCorner;
varying vec4 vColour;

#ifdef VERTEX
#include<lighting>

// Three chances from 0 to 1: the droplet's bearing, how steeply it leaves, and its size.
attribute vec3 position;
attribute vec2 uv;
attribute float speck;
// x, z, age in seconds, and size: about the height that the spray reaches, in metres.
uniform vec4 splashes[SPLASH_COUNT];

void main() {
  vec4 source = splashes[int(speck) / DROPLETS_PER_SPLASH];
  float age = source.z;
  float size = source.w;
  // A third of the specks are the crown's spikes, which stay rooted in the water. The rest fly free, and higher.
  float spike = float(int(speck) % 3 == 0);
  float bearing = TURN * position.x + 7.0 * source.x;
  vec3 outward = vec3(cos(bearing), 0.0, sin(bearing));
  // h = v²/2g
  float speed = sqrt(2.0 * GRAVITY * size) * (1.0 - 0.25 * spike);
  vec3 launch = speed * (outward * (0.36 - 0.3 * position.y) * (0.5 + position.z) + vec3(0.0, 0.55 + 0.55 * position.y, 0.0));
  vec3 velocity = launch - vec3(0.0, GRAVITY * age, 0.0);
  vec3 flown = 0.5 * (launch + velocity) * age;
  vec3 root = vec3(source.x, waveHeight(source.xy), source.y) + 0.14 * size * outward;
  vec3 droplet = root + flown * (1.0 - 0.8 * spike);

  vec3 ray = droplet - eyePosition();
  vec3 heading = normalize(mix(velocity, flown + vec3(0.0, 1e-3, 0.0), spike));
  vec3 across = normalize(cross(heading, ray));
  float flight = age * GRAVITY / (2.0 * launch.y);
  float radius = mix(0.007 + 0.028 * size * (1.0 - position.z), 0.09 * size, spike) * (1.0 - 0.5 * flight);
  radius = max(radius, 1.2 * pixelAngle() * length(ray));
  vec3 along = mix(normalize(cross(ray, across)) * radius * (1.0 + 0.5 * length(velocity)), 0.6 * flown, spike);
  vec3 corner = across * radius * uv.x * (1.0 - 0.7 * spike * uv.y) + along * uv.y;
  gl_Position = viewProjection * vec4(droplet + corner * step(flight, 1.0), 1.0);

  vCorner = uv;
  vec3 colour = vec3(1.0, 0.96, 0.89) * (0.25 + daylight()) + lanternLight(vec3(0.0), droplet);
  vColour = vec4(throughAtmosphere(colour, droplet + vec3(0.0, waveReach(), 0.0)), (0.95 - 0.35 * spike) * (1.0 - 0.8 * flight * flight));
}
#endif

#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vColour.rgb, vColour.a * (1.0 - smoothstep(0.6, 1.0, length(vCorner)))); }
#endif
