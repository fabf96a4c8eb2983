// Rotations. Angles are in radians.

// From x toward y.
vec2 turned(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }

// From the frame of something whose attitude is that yaw, pitch and roll.
vec3 intoWorld(vec3 v, vec3 attitude) {
  v.xy = turned(v.xy, attitude.z);
  v.yz = turned(v.yz, attitude.y);
  v.zx = turned(v.zx, attitude.x);
  return v;
}
