/** Blocks for a node material whose steps are files of shaders/. */
// A material's JSON has these in it, and Babylon cannot parse it without them.
import '@babylonjs/core/Materials/colorCurves';
import { AddBlock } from '@babylonjs/core/Materials/Node/Blocks/addBlock';
import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock';
import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock';
import { NodeMaterialBlockTargets } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockTargets';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock';
import type { NodeMaterialConnectionPoint } from '@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint';
import type { NodeMaterialBuildState } from '@babylonjs/core/Materials/Node/nodeMaterialBuildState';
import { RegisterClass } from '@babylonjs/core/Misc/typeStore';
import { redeclareSampler, walkBlocksOnce } from './babylonInternals';
import './shader';

/** An output of a block. */
export type Wire = NodeMaterialConnectionPoint;
export type Wires = Record<string, Wire>;

/** A sampler's type has the same name in both. */
const NODE_TYPES: Record<string, string> = { float: 'Float', vec2: 'Vector2', vec3: 'Vector3', vec4: 'Vector4' };

/**
 * A `CustomBlock` whose wires from the vertices are read inside the triangle. With antialiasing, a pixel's middle may lie
 * well outside a triangle that is seen edge-on, where its values run wild and leave dark dashes.
 */
class GlslBlock extends CustomBlock {
  override build(state: NodeMaterialBuildState, activeBlocks: NodeMaterialBlock[]): boolean {
    const wasBuilt = super.build(state, activeBlocks);
    for (const stage of ['varyingDeclaration', 'varyingDeclarationFragment'] as const)
      state.sharedData[stage] = state.sharedData[stage].replaceAll(/^varying /gm, 'centroid varying ');
    return wasBuilt;
  }

  override getClassName(): string {
    return 'GlslBlock';
  }
}

/**
 * A block that calls the one `void` function in `source`. Each parameter is joined to the wire of its name, and
 * the `out` parameters are returned as wires.
 */
export function glslBlock(name: string, target: 'Vertex' | 'Fragment', source: string, wires: Wires): Wires {
  const [, functionName, list] = /^void (\w+)\(([^)]*)\)/m.exec(source)!;
  const parameters = [...list.matchAll(/(out )?(?:highp )?(\w+) (\w+)/g)].map(([, out, type, name]) => ({
    isOutput: Boolean(out),
    port: { name, type: NODE_TYPES[type] ?? type },
  }));
  const block = new GlslBlock(name);
  block.options = {
    name: functionName,
    functionName,
    target,
    code: source.split('\n'),
    inParameters: parameters.filter(({ isOutput }) => !isOutput).map(({ port }) => port),
    outParameters: parameters.filter(({ isOutput }) => isOutput).map(({ port }) => port),
  };
  for (const port of block.inputs) {
    if (!wires[port.name]) throw new Error(`The block ${name} was given no ${port.name}.`);
    wires[port.name].connectTo(port);
  }
  return Object.fromEntries(block.outputs.map((port) => [port.name, port]));
}

/** A uniform, whose type is that of its first value. */
export function input(name: string, value: unknown): Wire {
  const block = new InputBlock(name);
  block.value = value;
  block.visibleInInspector = true;
  return block.output;
}

export function attribute(name: string): Wire {
  return new InputBlock(name).setAsAttribute().output;
}

/** Adds wires up at the vertices, so that the pixels are handed one value. The last `AddBlock` has the name. */
export function sum(name: string, [first, ...others]: Wire[]): Wire {
  return others.reduce((total, term, i) => {
    const block = new AddBlock(i === others.length - 1 ? name : `${name} so far`);
    block.target = NodeMaterialBlockTargets.Vertex;
    total.connectTo(block.left);
    term.connectTo(block.right);
    return block.output;
  }, first);
}

/** Babylon's `ImageSourceBlock` declares a plain `sampler2D`, whatever it holds. */
abstract class TypedSourceBlock extends ImageSourceBlock {
  protected abstract readonly samplerType: string;

  override build(state: NodeMaterialBuildState, activeBlocks: NodeMaterialBlock[]): boolean {
    const wasBuilt = super.build(state, activeBlocks);
    redeclareSampler(state, this.samplerName, this.samplerType);
    return wasBuilt;
  }
}

export class CubeSourceBlock extends TypedSourceBlock {
  protected readonly samplerType = 'samplerCube';

  override getClassName(): string {
    return 'CubeSourceBlock';
  }
}

/** For a texture of floats, of which a headset would read only 16 bits through a plain sampler. */
export class FloatSourceBlock extends TypedSourceBlock {
  protected readonly samplerType = 'highp sampler2D';

  override getClassName(): string {
    return 'FloatSourceBlock';
  }
}

RegisterClass('BABYLON.GlslBlock', GlslBlock);
RegisterClass('BABYLON.CubeSourceBlock', CubeSourceBlock);
RegisterClass('BABYLON.FloatSourceBlock', FloatSourceBlock);

export function blockNamed<Block>(material: NodeMaterial, name: string, kind: new (name: string) => Block): Block {
  const block = material.getBlockByName(name);
  if (!(block instanceof kind)) throw new Error(`The graph of ${material.name} needs an input block named ${name}.`);
  return block;
}

/** Resolves when the graph has been turned into shaders. */
export function buildGraph(material: NodeMaterial): Promise<unknown> {
  return new Promise((resolve, reject) => {
    material.onBuildObservable.addOnce(resolve);
    material.onBuildErrorObservable.addOnce((cause) =>
      reject(new Error(`The ${material.name} did not build: ${cause}`)),
    );
    walkBlocksOnce(material);
    material.build();
  });
}
