// One step of every mote, written back by transform feedback. src/sim/motes/law.ts explains the law, and is its oracle.
#ifdef VERTEX
attribute vec3 place;
attribute vec3 velocity;
attribute vec3 home;

varying vec3 nextPlace;
varying vec3 nextVelocity;

uniform vec4 law;
// 1 along each axis on which pushes act, else 0.
uniform vec3 freedom;
// The place of each, and its C_r.
uniform vec4 repulsors[MAX_REPULSORS];
uniform int repulsorCount;

void main() {
  float attraction = law.x;
  float drag = law.y;
  float softening = law.z;
  float seconds = law.w;
  vec3 push = vec3(0.0);
  for (int i = 0; i < repulsorCount; i++) {
    vec3 away = place - repulsors[i].xyz;
    float nearness = inversesqrt(dot(away, away) + softening * softening);
    push += repulsors[i].w * away * nearness * nearness * nearness;
  }
  float resistance = 1.0 + seconds * drag + seconds * seconds * attraction;
  nextVelocity = (velocity + seconds * (attraction * (home - place) + freedom * push)) / resistance;
  nextPlace = place + seconds * nextVelocity;
}
#endif

#ifdef FRAGMENT
// Nothing is rasterised, but a program must have both stages.
void main() { discard; }
#endif
