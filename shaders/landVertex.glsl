// What every vertex of the scenery carries. Positions are already in the world.
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
// 1 where a hill or a tree hides the sun: x at dawn, y in the golden hour.
attribute vec2 shadowed;
#include<frame>
// How near the light is to each of those two suns, from 0 to 1.
uniform vec2 shadowWeights;

float sunlit() { return 1.0 - dot(shadowed, shadowWeights); }
