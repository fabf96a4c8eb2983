import type { MeshBuilder, MeshData } from '../../math/mesh/meshBuilder';
import { SPOTS, type SpotName } from '../../sim/lake/spots';
import { addBoat } from './built/boat';
import { addCabins } from './built/cabins';
import { addFallenTrees } from './built/fallenTrees';
import { addFurniture } from './built/furniture';
import { addJetties } from './built/jetty';
import { addLedge } from './built/ledge';
import { addTent } from './built/tent';
import { addMountains } from './ground/mountains';
import { addRocks } from './ground/rocks';
import { addTerrain } from './ground/terrain';
import { plantForest } from './plants/forest';
import { addLilies } from './plants/lilies';
import { addReeds } from './plants/reeds';
import { addTrees } from './plants/trees';
import { addUndergrowth } from './plants/undergrowth';
import { BAKED_SUNS, ShadowField } from './shadows';
import { createSite, type Layer } from './site';

export interface LayerData extends MeshData {
  /** For each corner and each of `BAKED_SUNS`: 1 in a cast shadow, 0 in the sun. */
  shadowed: Float32Array;
}

/** Builds the lake's scenery for one spot at a time, without Babylon. */
export class Scenery {
  private readonly forest = plantForest();
  private readonly shadows = BAKED_SUNS.map((sun) => new ShadowField(sun, this.forest));

  seenFrom(name: SpotName): Record<Layer, LayerData> {
    const site = createSite(SPOTS[name]);
    addJetties(site);

    addFurniture(site, name);
    addFallenTrees(site);
    addCabins(site);
    // These are too small to see from another spot.
    if (name === 'dock') addBoat(site);
    if (name === 'point') {
      addLedge(site);
      addTent(site);
    }
    addRocks(site);
    addTerrain(site);
    addMountains(site.ground);
    addUndergrowth(site);
    addTrees(site, this.forest);
    addReeds(site);
    addLilies(site);
    return {
      foreground: this.finish(site.foreground),
      lilies: this.finish(site.lilies),
      blades: this.finish(site.blades),
      trees: this.finish(site.trees),
      ground: this.finish(site.ground),
    };
  }

  private finish(builder: MeshBuilder): LayerData {
    const data = builder.build();
    const shadowed = new Float32Array((data.positions.length / 3) * this.shadows.length);
    this.shadows.forEach((field, sun) => field.bake(data.positions, shadowed, sun));
    return { ...data, shadowed };
  }
}
