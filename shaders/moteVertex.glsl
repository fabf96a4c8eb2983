// What every mote that is drawn as a triangle carries.
// A corner of the triangle around the unit circle.
attribute vec3 position;
attribute vec3 place;
attribute vec3 home;
// Colour, and radius in metres.
attribute vec4 look;
