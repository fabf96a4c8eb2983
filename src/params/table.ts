import { idsOf } from '../content/ids';
import { KEEPSAKES } from '../content/keepsakes';
import { MOST_STANDS, SPOTS } from '../content/places';
import { RIGS } from '../content/rigs';
import { BAITS } from '../content/rigs/baits';
import { boxedOnceFrom } from '../math/boxing';
import { choice, colour, linear, ratio, toggle, type ChoiceSpec, type NumberSpec, type Spec } from './spec';

/** With `reel.drag` at this value the spool is locked and does not slip at all. */
export const LOCKED_DRAG = 60;

const direction = (degrees: number): NumberSpec =>
  linear('Direction', degrees, [-180, 180, 1], '°', 'Where this wave travels, to the right of downwind.');
const wavelength = (metres: number): NumberSpec =>
  ratio('Wavelength', metres, [0.8, 20, 0.05], 'm', 'The distance from one crest to the next.');
const steepness = (value: number): NumberSpec =>
  linear(
    'Steepness',
    value,
    [0, 0.3, 0.001],
    '',
    'Amplitude times wavenumber in a 2 m/s wind: sharper, taller crests.',
  );

const swellDirection = (degrees: number): NumberSpec =>
  linear('Direction', degrees, [-45, 45, 1], '°', 'Where this wave travels, to the right of straight in to the beach.');
const swellLength = (metres: number): NumberSpec =>
  ratio('Wavelength', metres, [5, 60, 0.1], 'm', 'From crest to crest in deep water. It shortens in the shallows.');
const swellShare = (value: number): NumberSpec =>
  linear('Share', value, [0, 1, 0.01], '', 'This wave’s height beside the others’. Two of a like length make sets.');

/** Every parameter, declared once. Types, sliders, validation, links and the reference page all come from here. */
// prettier-ignore
export const PARAMETERS = {
  'rod.length': linear('Length', 1.8, [1.2, 2.8, 0.01], 'm', 'The part of the rod that bends, from the handle to the tip.'),
  'rod.eiButt': ratio('Butt stiffness', 35, [4, 150, 0.1], 'N·m²', 'Bending stiffness at the handle: the power of the rod.'),
  'rod.eiTip': ratio('Tip stiffness', 0.04, [0.01, 1, 0.001], 'N·m²', 'Bending stiffness at the tip: a soft tip gives a fast action.'),
  'rod.mass': linear('Mass', 43.2, [15, 120, 0.1], 'g', 'The mass of the blank: a heavy one swings and rings more slowly.'),
  'rod.damping': ratio('Damping', 3, [0.5, 10, 0.1], 'ms', 'Friction within the blank: more of it stills the tip sooner.'),

  'line.material': choice('Material', ['nylon', 'fluorocarbon', 'braid'], 'Nylon floats and stretches, fluorocarbon sinks and is hard to see, braid is strong and passes on every touch.'),
  'line.diameter': linear('Diameter', 0.25, [0.12, 0.45, 0.01], 'mm', 'Thick line is stronger, but casts less far and makes fish wary.'),
  'line.smoothing': linear('Chaikin rounds', 2, [0, 3, 1], '', 'How many times the corners of the drawn line are cut.'),
  'line.thickness': linear('Drawn thickness', 1.5, [1.5, 5, 0.1], 'px', 'The line is never drawn thinner than this, however far away.'),

  'reel.drag': ratio('Drag', 11, [1, LOCKED_DRAG, 0.5], 'N', 'The pull at which the spool gives line; at its tightest it gives none.'),
  'reel.speed': linear('Winding speed', 0.8, [0.3, 2, 0.05], 'm/s', 'How fast line comes in when you wind flat out.'),
  'cast.assist': linear('Release assist', 1, [0, 1, 0.05], '', 'Moves a release toward the best moment and takes up a float’s slack; at 0 a cast is plain physics.'),

  'fly.weight': linear('Line weight', 5, [2, 10, 1], '', 'The fly line’s class. A heavy one loads the rod more and beats a wind, but comes down harder.'),
  'fly.leader': linear('Leader', 2.74, [1.8, 4.6, 0.01], 'm', 'The clear, tapered end of the line. A long one drifts freely for longer, but is harder to turn over.'),
  'fly.tippet': linear('Tippet', 0.15, [0.1, 0.3, 0.01], 'mm', 'The leader’s thin end. A thick one is stronger, but makes fish wary.'),
  'fly.length': linear('Rod length', 2.45, [1.8, 2.8, 0.01], 'm', 'The part of the fly rod that bends.'),
  'fly.eiButt': ratio('Butt stiffness', 16, [4, 150, 0.1], 'N·m²', 'The fly rod’s bending stiffness at the handle.'),
  'fly.eiTip': ratio('Tip stiffness', 0.05, [0.01, 1, 0.001], 'N·m²', 'The fly rod’s bending stiffness at the tip.'),
  'fly.mass': linear('Rod mass', 29.4, [15, 120, 0.1], 'g', 'The mass of the fly rod’s blank.'),
  'fly.damping': ratio('Rod damping', 3, [0.5, 10, 0.1], 'ms', 'Friction within the fly rod’s blank.'),
  'fly.drag': ratio('Drag', 7, [1, LOCKED_DRAG, 0.5], 'N', 'The pull at which the fly reel gives line. The tippet breaks at little more than twice this.'),
  'fly.assist': linear('Casting assist', 1, [0, 1, 0.05], '', 'Keeps a fly line in the air for longer and takes up slack; at 0 a cast is plain physics.'),
  'fly.hoops': toggle('Hoops', false, 'Floats the casting lesson’s hoops on the meadow pool, to practise at.'),

  'surf.length': linear('Length', 3.2, [2.2, 3.8, 0.01], 'm', 'The part of the surf rod that bends.'),
  'surf.eiButt': ratio('Butt stiffness', 320, [80, 900, 1], 'N·m²', 'The surf rod’s bending stiffness at the handle, which throws the lead.'),
  'surf.eiTip': ratio('Tip stiffness', 0.16, [0.05, 2, 0.01], 'N·m²', 'The surf rod’s bending stiffness at the tip: a soft one shows more of a bite.'),
  'surf.mass': linear('Mass', 210, [100, 450, 1], 'g', 'The mass of the surf rod’s blank.'),
  'surf.damping': ratio('Damping', 5, [0.5, 10, 0.1], 'ms', 'Friction within the surf rod’s blank.'),
  'surf.material': choice('Material', ['braid', 'nylon', 'fluorocarbon'], 'The surf reel’s line. Braid shows a bite from far out, where nylon’s stretch soaks it up.'),
  'surf.diameter': linear('Diameter', 0.3, [0.2, 0.6, 0.01], 'mm', 'Thin line casts further and catches less tide, but a hard cast can snap it.'),
  'surf.drag': ratio('Drag', 16, [1, LOCKED_DRAG, 0.5], 'N', 'The pull at which the surf reel gives line.'),
  'surf.speed': linear('Winding speed', 1.6, [0.6, 2.5, 0.05], 'm/s', 'How fast the surf reel brings line in when you wind flat out.'),

  'rig.kind': choice('Rig', idsOf(RIGS), 'What is tied on. The tackle box says how each is fished.'),
  'rig.bait': choice('Bait', idsOf(BAITS), 'What is on the hook of a float or a ledger.'),
  'rig.depth': linear('Float depth', 1, [0.3, 6, 0.1], 'm', 'How far under the float a bait hangs, or a nymph under its indicator.'),

  'waves.height': linear('Overall height', 1, [0, 6, 0.05], '×', 'Scales all four waves, up to the point where crests would loop.'),
  'waves.firstOnly': toggle('First wave alone', false, 'Flattens the other three, to show what one Gerstner wave does.'),
  'wave1.direction': direction(0),
  'wave1.wavelength': wavelength(6.1),
  'wave1.steepness': steepness(0.036),
  'wave2.direction': direction(34),
  'wave2.wavelength': wavelength(3.7),
  'wave2.steepness': steepness(0.04),
  'wave3.direction': direction(-41),
  'wave3.wavelength': wavelength(2.3),
  'wave3.steepness': steepness(0.04),
  'wave4.direction': direction(77),
  'wave4.wavelength': wavelength(1.3),
  'wave4.steepness': steepness(0.036),
  'water.shallow': colour('Shallow colour', '#4FB5A8', 'The colour of water a metre deep.'),
  'water.deep': colour('Deep colour', '#16405C', 'The colour of water four metres deep and more.'),
  'river.shallow': colour('River shallows', '#7FD1C0', 'The colour of the river where it is a metre deep.'),
  'river.deep': colour('River deeps', '#1F6B62', 'The colour of the river’s deepest pools.'),

  'sea.height': linear('Swell height', 0.8, [0, 3, 0.05], 'm', 'The mean of the highest third of the waves, out at sea in a 2 m/s wind. A calm halves it, and a storm trebles it.'),
  'sea.direction1': swellDirection(5),
  'sea.wavelength1': swellLength(38),
  'sea.share1': swellShare(1),
  'sea.direction2': swellDirection(-9),
  'sea.wavelength2': swellLength(27),
  'sea.share2': swellShare(0.55),
  'sea.direction3': swellDirection(27),
  'sea.wavelength3': swellLength(13),
  'sea.share3': swellShare(0.25),
  'sea.direction4': swellDirection(-38),
  'sea.wavelength4': swellLength(6.3),
  'sea.share4': swellShare(0.1),
  'sea.shallow': colour('Sea shallows', '#3FB3B8', 'The colour of the sea over sand, and of the light through its crests.'),
  'sea.deep': colour('Sea deeps', '#123F66', 'The colour of the open sea.'),

  'wind.speed': linear('Wind speed', 2, [0, 12, 0.1], 'm/s', 'One wind raises the waves, bows the line and moves the reeds and the pennant.'),
  'wind.direction': linear('Wind direction', 115, [-180, 180, 1], '°', 'Where the wind blows to, to the right of straight out from the dock.'),
  'world.hour': linear('Hour', 18, [0, 24, 0.1], 'h', 'The time of day, which sets the light and decides which fish are feeding.'),
  'world.running': toggle('Clock runs', false, 'Lets the day pass, an hour every two minutes.'),
  'world.rain': linear('Rain', 0, [0, 1, 0.05], '', 'From dry to a downpour.'),
  'world.mist': linear('Mist', 0, [0, 1, 0.05], '', 'From clear air to a mist that hides the far shore.'),
  'world.spot': choice('Spot', idsOf(SPOTS), 'Where you stand, and so which water you fish.'),

  'player.stand': linear('Stand', 1, [1, MOST_STANDS, 1], '', 'Which of the spot’s stands you fish from.'),
  'player.hand': choice('Rod hand', ['right', 'left'], 'The hand that holds the rod; the other one winds and nets.'),
  'player.rodPitch': linear('Rod pitch', 0, [-45, 45, 1], '°', 'Tilts the rod in your hand, up or down from the line of the controller.'),
  'player.seated': toggle('Seated', false, 'Raises your eyes to standing height, measured when you switch it on, enter VR or recentre.'),
  'player.oneHanded': toggle('One-handed', false, 'The rod hand does everything: its squeeze winds, and A or X nets.'),
  'player.snapTurn': linear('Snap turn', 0, [0, 90, 15], '°', 'How far a sideways push of the other stick turns you; at 0 it does nothing.'),
  'player.frameRate': choice('Frame rate', ['72', '90'], 'The frame rate that the game asks the headset for, in Hz.'),
  'player.readout': toggle('Frame readout', false, 'Shows frame time, draw calls and the level of detail.'),
  'player.haptics': linear('Haptic strength', 1, [0, 1, 0.05], '', 'How strongly the controller passes on what the rod feels.'),
  'player.gauge': toggle('Tension gauge', true, 'Shows the pull on the line beside the drag and the breaking point.'),
  'player.relaxed': toggle('Relaxed', false, 'The hook never comes out, so plain winding lands any fish.'),
  'player.hints': toggle('Hints', true, 'Shows what to do next, until you have done it.'),
  'player.textSize': choice('Text size', ['normal', 'large', 'largest'], 'How big panels and cards are, as far as a screen has room.'),
  'player.units': choice('Units', ['metric', 'imperial'], 'For fish, distances, the drag and the float’s depth.'),
  'player.hat': choice('Hat', idsOf(KEEPSAKES.hat), 'The hat in your photographs.'),
  'player.float': choice('Float pattern', idsOf(KEEPSAKES.float), 'How your float looks; every one fishes alike.'),
  'player.wrap': choice('Rod wrap', idsOf(KEEPSAKES.wrap), 'The colours of the rod and reel, and the threads on the butt.'),
  'player.pennant': choice('Pennant', idsOf(KEEPSAKES.pennant), 'What flies beside your stand.'),
  'sound.volume': linear('Volume', 0.8, [0, 1, 0.05], '', 'The loudness of everything.'),
  'sound.muted': toggle('Mute', false, 'Silences the game and keeps the volume setting.'),
} satisfies Record<`${string}.${string}`, Spec>;

export type ParamKey = keyof typeof PARAMETERS;

type ValueOf<S extends Spec> = S extends ChoiceSpec<infer Option> ? Option : S['default'];

export type Params = { [Key in ParamKey]: ValueOf<(typeof PARAMETERS)[Key]> };

export const PARAM_KEYS = Object.keys(PARAMETERS) as ParamKey[];

export function defaultParams(): Params {
  return boxedOnceFrom(PARAM_KEYS.map((key) => [key, PARAMETERS[key].default])) as Params;
}
