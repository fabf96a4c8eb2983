/** The built game and the `tightline` command, with two browsers in one room. */
import type { Page } from '@playwright/test';
import { Panels } from './panels';
import { test } from './roomServer';
import { cast, hookOne, mouseButtons, netIt } from './screenPlay';
import { stockPerch } from './stocking';
import { expect } from './support';
import { GamePage } from './support/gamePage';

const apart = (a: number[], b: number[]) => Math.hypot(...a.map((value, i) => value - b[i]));

/** Keeps the greatest level that voices have reached in each ear. They alone pass through a compressor. */
function tapVoices(): void {
  const peaks = ((window as any).voicePeaks = [0, 0]);
  window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
    constructor(context: BaseAudioContext, options?: DynamicsCompressorOptions) {
      super(context, options);
      const ears = this.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
      const samples = new Float32Array(8192);
      for (const ear of [0, 1]) {
        const meter = ears.connect(new AnalyserNode(context, { fftSize: samples.length }), ear);
        setInterval(
          () => (meter.getFloatTimeDomainData(samples), (peaks[ear] = Math.max(peaks[ear], ...samples))),
          100,
        );
      }
    }
  };
}

/** On a busy machine the audio thread runs on between two of the page's statements. */
function plugMicrophonesLate(): void {
  AudioContext.prototype.createMediaStreamSource = function (mediaStream) {
    for (let turns = 0, until = this.currentTime + 0.2; this.currentTime < until && turns < 1e7;) turns++;
    return new MediaStreamAudioSourceNode(this, { mediaStream });
  };
}

const peaksOf = (page: Page): Promise<number[]> => page.evaluate(() => (window as any).voicePeaks);

test('a headset and a laptop fish together, talk, and fish on when the server goes', async ({
  game: ann,
  browser,
  server,
  allowErrors,
}) => {
  const context = await browser.newContext();
  const ben = await GamePage.attach(await context.newPage(), server.url.href);
  const errors: unknown[] = [];
  ben.page.on('pageerror', (error) => errors.push(error));
  await ben.spare();
  const [annsPanels, bensPanels] = [await Panels.attach(ann), await Panels.attach(ben)];
  for (const game of [ann, ben]) {
    // How many frames pass in a wait varies, so no one fish can be counted on.
    await stockPerch(game);
    await game.page.addInitScript(tapVoices);
    await game.page.addInitScript(plugMicrophonesLate);
  }

  /** Messages pass in real time, so both games play on until what is read is as it should be. */
  const soon = (read: () => Promise<unknown>) =>
    expect.poll(async () => (await Promise.all([ann.step(4), ben.step(4)]), read()), { intervals: [30] });
  const seenBy = async (game: GamePage) => (await game.state()).room?.others[0];
  const expectSeen = async (game: GamePage, by: GamePage, phase: string) => {
    await soon(async () => (await seenBy(by))?.phase).toBe(phase);
    for (const part of ['rodTip', 'lure'] as const)
      await soon(async () => apart((await seenBy(by))![part], (await game.state())[part])).toBeLessThan(0.3);
  };

  await test.step('alone, nothing of a room is fetched or opened', async () => {
    const asked: string[] = [];
    ben.page
      .on('request', (request) => asked.push(request.url()))
      .on('websocket', (socket) => asked.push(socket.url()));
    await ben.play('world.hour=12&player.relaxed=true');
    await ben.run(1);
    expect(asked.filter((url) => /together|session|others/.test(url))).toEqual([]);
    expect((await ben.state()).room).toBeNull();
  });

  await test.step('one starts a room in VR, and the other types its code', async () => {
    await ann.plugInHeadset();
    await ann.open('room=new&player.relaxed=true');
    await ann.page.getByLabel('Your name').fill('<i>Ann');
    await ann.enterVr();
    await soon(async () => (await ann.state()).room?.code).toMatch(/^\w{8}$/);
    const { code } = (await ann.state()).room!;
    expect(new URL(ann.page.url()).searchParams.get('room')).toBe(code);

    await ben.page.keyboard.press('g');
    await soon(() => bensPanels.text()).toContain('Join with a code');
    await bensPanels.press('Join with a code');
    await ben.page.keyboard.type(`${code.toLowerCase()}\n`);
    await soon(async () => (await seenBy(ben))?.name).toBe('<i>Ann');
    expect(await bensPanels.text()).toContain('This link works only on this computer');
    await ben.page.keyboard.press('Escape');
    await expectSeen(ben, ann, 'ready');
    expect(await ben.params()).toMatchObject({ 'world.hour': 18, 'player.stand': 2 });
  });

  await test.step('a name is typed in VR', async () => {
    await ann.headset.click('right', 'upper');
    for (const words of ['Fish together', 'Change name', 'A', 'N', 'A', 'Done']) await annsPanels.press(words);
    await soon(async () => (await seenBy(ben))?.name).toBe('Ana');
  });

  await test.step('each hears the other’s microphone, from their side, only once it is live', async () => {
    for (const words of ['Talk', 'Push to talk']) await annsPanels.press(words);
    await ann.headset.click('right', 'upper');
    await ben.page.keyboard.press('g');
    for (const words of ['Talk', 'Always on']) await bensPanels.press(words);
    await ben.page.keyboard.press('g');
    await ben.step(4);
    // No frame is drawn meanwhile, as in a hidden tab.
    await expect.poll(async () => (await peaksOf(ann.page))[1]).toBeGreaterThan(0.02);
    await soon(() => bensPanels.text()).toContain('Microphone live');
    expect(await annsPanels.text()).not.toContain('Microphone live');
    expect(await peaksOf(ben.page)).toEqual([0, 0]);

    await ann.headset.press('left', 'thumbstick');
    await soon(async () => (await peaksOf(ben.page))[0]).toBeGreaterThan(0.02);
    await soon(() => annsPanels.text()).toContain('Microphone live');
    await ann.headset.press('left', 'thumbstick', 0);
    const [[annsLeft, annsRight], [bensLeft, bensRight]] = [await peaksOf(ann.page), await peaksOf(ben.page)];
    expect([annsRight > 2 * annsLeft, bensLeft > 2 * bensRight]).toEqual([true, true]);
  });

  await test.step('each sees the other cast and land a fish', async () => {
    await ann.angler.windUp();
    await ann.angler.swingTo(1);
    await soon(async () => (await seenBy(ben))?.phase).toBe('flying');
    await ann.angler.finishCast();
    await expectSeen(ann, ben, 'fishing');
    await ann.angler.retrieve();
    await ann.angler.hookFish();
    await soon(async () => (await seenBy(ben))?.phase).toBe('fighting');
    await ann.angler.landFish();
    await soon(async () => (await seenBy(ben))?.phase).toBe('landed');
    expect(await bensPanels.text()).toContain('Ana has landed');

    await ben.page.mouse.move(640, 400);
    await cast(ben, mouseButtons(ben), 1);
    await expectSeen(ben, ann, 'fishing');
    await hookOne(ben, mouseButtons(ben));
    await netIt(ben, mouseButtons(ben));
    await soon(async () => (await seenBy(ann))?.phase).toBe('landed');
  });

  await test.step('when the server goes, a fish stays on and comes to the journal', async () => {
    allowErrors(/ERR_CONNECTION_REFUSED/);
    await ann.angler.releaseFish();
    await ann.angler.hookFish();
    server.child.kill('SIGKILL');
    await soon(() => annsPanels.text()).toContain('The room has been lost');
    await ann.angler.landFish();
    expect((await ann.page.evaluate(() => window.tightline.journal())).catches.length).toBe(2);
  });
  expect(errors).toEqual([]);
  await context.close();
});
