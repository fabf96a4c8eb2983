import { MeshBuilder, type MeshData } from '../../math/mesh/meshBuilder';
import { createRandom } from '../../math/random';
import { dot, load, subtract, vec3, type Vec3 } from '../../math/vec3';
import { SPOTS, type SpotName } from '../../sim/lake/spots';
import { addCabins } from './built/cabins';
import { addFallenTrees } from './built/fallenTrees';
import { addFurniture } from './built/furniture';
import { addJetties } from './built/jetty';
import { addLedge } from './built/ledge';
import { addMountains } from './ground/mountains';
import { addRocks } from './ground/rocks';
import { addTerrain } from './ground/terrain';
import { plantForest } from './plants/forest';
import { addLilies } from './plants/lilies';
import { addReeds } from './plants/reeds';
import { addTrees } from './plants/trees';
import { addUndergrowth } from './plants/undergrowth';
import { BAKED_SUNS, ShadowField } from './shadows';
import type { Layer, Site } from './site';

export interface LayerData extends MeshData {
  /** For each corner and each of `BAKED_SUNS`: 1 in a cast shadow, 0 in the sun. */
  shadowed: Float32Array;
}

/** No eye strays further than this from the spot, in metres, and nor does its image in the water. */
const ROAMING_RADIUS = 6;

/** Builds the lake's scenery for one spot at a time, without Babylon. */
export class Scenery {
  private readonly forest = plantForest();
  private readonly shadows = BAKED_SUNS.map((sun) => new ShadowField(sun, this.forest));

  seenFrom(name: SpotName): Record<Layer, LayerData> {
    const site: Site = {
      spot: SPOTS[name],
      random: createRandom(5),
      ground: new MeshBuilder(),
      foreground: new MeshBuilder(),
      trees: new MeshBuilder(),
      blades: new MeshBuilder(),
      lilies: new MeshBuilder(),
    };
    addJetties(site);
    addLedge(site);
    addFurniture(site, name);
    addFallenTrees(site);
    addCabins(site);
    addRocks(site);
    addTerrain(site);
    addMountains(site.ground);
    addUndergrowth(site);
    addTrees(site, this.forest);
    addReeds(site);
    addLilies(site);
    const { floor } = site.spot;
    return {
      foreground: this.shade(facing(site.foreground.build(), floor)),
      blades: this.shade(site.blades.build()),
      lilies: this.shade(site.lilies.build()),
      trees: this.shade(facing(site.trees.build(), floor)),
      ground: this.shade(facing(site.ground.build(), floor)),
    };
  }

  private shade(data: MeshData): LayerData {
    const { positions } = data;
    const shadowed = new Float32Array((positions.length / 3) * this.shadows.length);
    for (let from = 0, to = 0; from < positions.length; from += 3) {
      for (const field of this.shadows) {
        shadowed[to++] = 1 - field.sunlit(positions[from], positions[from + 1], positions[from + 2]);
      }
    }
    return { ...data, shadowed };
  }
}

/** Drops the faces whose backs are all that could be seen from around `floor`: about half of a distant thing's. */
function facing({ positions, normals, colours }: MeshData, floor: Vec3): MeshData {
  const toFloor = vec3();
  const normal = vec3();
  let kept = 0;
  for (let corner = 0; 3 * corner < positions.length; corner += 3) {
    subtract(toFloor, floor, load(toFloor, positions, corner));
    if (dot(toFloor, load(normal, normals, corner)) < -ROAMING_RADIUS) continue;
    positions.copyWithin(3 * kept, 3 * corner, 3 * (corner + 3));
    normals.copyWithin(3 * kept, 3 * corner, 3 * (corner + 3));
    colours.copyWithin(4 * kept, 4 * corner, 4 * (corner + 3));
    kept += 3;
  }
  return {
    positions: positions.slice(0, 3 * kept),
    normals: normals.slice(0, 3 * kept),
    colours: colours.slice(0, 4 * kept),
  };
}
