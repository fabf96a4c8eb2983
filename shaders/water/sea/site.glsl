// Reads the chart of the shallows. `lagSlope` is in rad/m, and is only for shading.
#include<surf>

void findSite(vec3 rest, highp sampler2D chart, vec3 chartFrame, out vec4 site, out vec2 lagSlope) {
  site = siteAt(chart, chartFrame, rest.xz);
  float east = siteAt(chart, chartFrame, rest.xz + vec2(1.0, 0.0)).x;
  float south = siteAt(chart, chartFrame, rest.xz + vec2(0.0, 1.0)).x;
  lagSlope = vec2(east, south) - site.x;
}
