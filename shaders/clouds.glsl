varying vec3 vPosition;
varying vec3 vNormal;
varying float vHeight;

#include<lighting>

#ifdef VERTEX
attribute vec3 position;
attribute vec3 normal;
// No colour: the middle of the cloud's base, and the vertex's height in it from 0 to 1.
attribute vec4 color;

void main() {
  // Rain swells the clouds until they join.
  vec3 swollen = (position - color.xyz) * rainfall() * vec3(2.0, 0.9, 2.0);
  swollen -= color.xyz * dot(swollen, color.xyz) / dot(color.xyz, color.xyz);
  vPosition = position + swollen + 3.0 * color.a * sin(swayPhase() + position.zxy * 0.02);
  vNormal = normal;
  vHeight = color.a;
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  vec3 normal = normalize(vNormal);
  vec3 ray = normalize(vPosition - eyePosition());
  float clear = mix(0.45, 0.95, smoothstep(0.05, 0.3, ray.y));
  if (isCapturing()) {
    gl_FragColor = vec4(vec3(1.0), 1.0) * 0.2 * clear;
    return;
  }
  vec3 sky = skyColour(ray);
  // Cloud passes light on, so it wraps far round, and a cloud in front of the sun glows all through.
  float through = pow(0.5 + 0.5 * dot(ray, lightDirection()), 10.0);
  float lit = smoothstep(-0.7, 0.7, dot(normal, lightDirection()) + 0.7 * (vHeight - 0.3) + 0.3 * through);
  vec3 shaded = blendSky(mix(midSkyColour(), hazeColour(), 0.5), horizonColour(), 0.22 - 0.15 * normal.y);
  vec3 bright = mix(horizonColour(), lightColour() * 0.85 + (0.24 + 0.1 * through) * (1.0 - darkness()), 0.75 * lightStrength());
  vec3 colour = blendSky(shaded, bright, lit);
  colour = mix(colour, zenithColour() * (0.82 + 0.4 * lit), 0.8 * rainfall());
  gl_FragColor = vec4(mix(sky, colour, clear * exp(-50.0 * mistDensity())), 1.0);
}
#endif
