import type { Rig } from '../../content/rigs/rig';
import type { Params } from '../../params/table';
import type { Hint } from '../../progress/coach';
import type { Controls } from './controls';

export interface Message {
  title: string;
  body: string;
}

export function wordHint(hint: Hint, { how, inVr }: Controls, rig: Rig): Message {
  const message = (title: string, body: string): Message => ({ title, body });
  switch (hint) {
    case 'cast':
      return inVr
        ? message('Cast', `${how.cast}. An easy swing is plenty. For the menu, ${lowered(how.menu)}.`)
        : message('Cast', `${how.aim}. ${how.cast}: a full hold reaches the ring.`);
    case 'tackleBox':
      return message(
        'Try the tackle box',
        'Other baits and lures bring other fish. It is in the menu, and by your feet, on the left.',
      );
    case 'flyCast':
      return inVr
        ? message('Cast the line', `${how.flyCast}.`)
        : message('Cast the line', `Aim just upstream of a rise. ${how.flyCast}.`);
    case 'dragging':
      return message('The fly is dragging', `Fish will refuse it. ${how.mend}.`);
    case 'slapped':
      return message(
        'That slapped the water',
        'It puts fish off for a moment. Stop the rod higher, and let the line fall.',
      );
    case 'signs':
      return message(
        'Read the water',
        'A ring, bubbles, fleeing fry or a diving bird marks a hungry fish. Cast there.',
      );
    case 'swirl':
      return message(
        'A wary one',
        'That swirl was a good fish turning away. Rest it a few minutes and try again: it takes in the end.',
      );
    case 'stolen':
      return message('The bait is stolen', `${how.rebait ?? how.recall} to bring the hook in and bait it again.`);
    case 'stillOut':
      return message('The line is still out', `It casts only from the rod’s tip. ${how.recall}, and then cast.`);
    case 'tooDeep':
      return wrongWater('The fish that want this keep to shallower water, near weed and timber.');
    case 'tooShallow':
      return wrongWater('The fish that want this keep to deeper water.');
    case 'noTakers':
      return wrongWater('Nothing near here, at this depth, wants it.');
    case 'aground':
      return message('Out of the water', `${how.recall}, and cast again.`);
    case 'slack':
      return message('Wind in the slack', `${how.wind}, until the line is straight.`);
    case 'rest':
      return inVr
        ? message('Stand the rod in its rest', 'Hold it on the tripod beside you. Reach for it again to take it up.')
        : message('Leave it be', 'The rod goes into its rest. Striking or winding takes it up again.');
    case 'work':
      return rig.hint({
        wind: rig.outfit === 'fly' ? how.strip : how.wind,
        twitch: inVr ? 'Flick the rod tip' : how.strike,
      });
    case 'recast':
      return message('Nothing here', `${how.recall}, and cast somewhere else, near cover or a sign of fish.`);
    case 'nibble':
      return message('A nibble: not yet', `${rig.realBite}, strike. ${how.strike}.`);
    case 'strike':
      return message('Strike!', `${rig.take} ${how.strike}.`);
    case 'windIn':
      return message('Fish on: wind it in', `${how.wind}. Keep the line tight.`);
    case 'swingIn':
      return message('Lift it out', 'Wind it right up to the tip, and raise the rod.');
    case 'forewarn':
      return message(
        'A big one: watch the water',
        `Wind for now. A boil means a thrash, and then: ${lowered(how.give)}.`,
      );
    case 'give':
      return message('Give!', `${how.give}. Wind again when it is over.`);
    case 'tore':
      return message('That tore at the hook', `A thrash needs a slack line. At the next boil: ${lowered(how.give)}.`);
    case 'play':
      return message('Rod up, and wind', `${how.wind}. A steady pull tires it. Watch for the boil.`);
    case 'run':
      return message('Let it run', 'Keep the rod up and the line tight. Wind again when it stops.');
    case 'turnLeft':
      return message('Going for cover: rod to the left!', `${how.strain}.`);
    case 'turnRight':
      return message('Going for cover: rod to the right!', `${how.strain}.`);
    case 'lift':
      return message('It is hugging the bed: lift', `${how.lift}, and keep winding.`);
    case 'rush':
      return message('It is coming at you: wind!', `${how.wind}, or the hook falls out of the slack.`);
    case 'fouled':
      return message('The line is caught: give slack!', `${how.give}, until it comes free.`);
    case 'tow':
      return message('It is beaten: bring it in', `${how.wind}. Given a rest, it will fight again.`);
    case 'net':
      return message('Net it', `${how.net}.`);
    case 'beach':
      return message('Ride it in on a wave', `${how.wind}, with the rod high. A wave carries it up the sand.`);
  }
}

function wrongWater(why: string): Message {
  return { title: 'The wrong water', body: `${why} Cast elsewhere, or see the tackle box.` };
}

function lowered(order: string): string {
  return order[0].toLowerCase() + order.slice(1);
}

export function wordPause({ resume, how }: Controls, rodHand: Params['player.hand']): Message {
  const otherwise = `To change hands, ${lowered(how.menu)}, and choose Settings.`;
  return {
    title: 'Paused',
    body: resume ? `${resume} to go on.` : `Bring your ${rodHand} hand into view to go on. ${otherwise}`,
  };
}

/** A headset has no corner in which to list its controls. */
export function wordGreeting({ how }: Controls): Message {
  return { title: 'The menu', body: `${how.menu}. It has the tackle box, the settings, and Leave VR.` };
}
