varying vec3 vPosition;
varying vec3 vNormal;

#ifdef VERTEX
attribute vec3 position;
attribute vec3 normal;
uniform mat4 world;
uniform mat4 viewProjection;

void main() {
  vPosition = (world * vec4(position, 1.0)).xyz;
  vNormal = mat3(world) * normal;
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
#endif

#ifdef FRAGMENT
#include<lighting>

void main() {
  gl_FragColor = vec4(throughAtmosphere(shade(vec3(0.66, 0.45, 0.3), normalize(vNormal), vPosition), vPosition), 1.0);
}
#endif
