import { Panels } from './panels';
import { expect, LOST_CONTEXT, test } from './support';

/** The brightest and the mean of all the colour bytes. */
function brightness(pixels: number[]): { peak: number; mean: number } {
  const bytes = pixels.filter((_, i) => i % 4 < 3);
  return { peak: Math.max(...bytes), mean: bytes.reduce((sum, byte) => sum + byte) / bytes.length };
}

/** How far apart two pictures are: the mean difference of their bytes. */
const difference = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

test.use({ drawsUnseen: true, viewport: { width: 480, height: 270 } });

test('the picture in VR outlives a lost context, fades for a journey, and goes to the headset’s own framebuffer', async ({
  game,
  page,
  allowErrors,
}) => {
  const panels = await Panels.attach(game);
  await game.playInVr();

  await test.step('a lost GL context leaves VR and pauses, and the same picture comes back', async () => {
    await game.run(1);
    const before = await game.pixels();

    allowErrors(LOST_CONTEXT);
    await game.gl.loseContext();
    await game.step(3);
    expect(await game.state()).toMatchObject({ inVr: false, paused: true });
    await game.gl.restoreContext();
    await page.keyboard.press('Shift');
    await expect.poll(async () => (await game.step(), (await game.state()).paused)).toBe(false);
    await expect(page.getByRole('alert')).toBeHidden();

    await game.enterVr();
    await game.step(10);
    expect(difference(await game.pixels(), before)).toBeLessThan(3);
  });

  await test.step('both eyes go dark on the way to another spot, and nothing is compiled for it', async () => {
    await game.headset.click('right', 'upper');
    await game.run(0.5);
    await game.counts();
    await panels.press('Map');
    await panels.press('Reed bay');

    const hasLeftTheDock = async (): Promise<boolean> => (await game.state()).rodButt[0] < -10;
    for (let frame = 0; frame < 72 && !(await hasLeftTheDock()); frame++) await game.step();
    expect(await hasLeftTheDock()).toBe(true);
    expect(brightness(await game.pixels(32, 16)).peak).toBeLessThan(30);

    await game.untilBuilt();
    await game.run(0.6);
    expect(brightness(await game.pixels(32, 16)).mean).toBeGreaterThan(90);
    expect((await game.counts()).shaderCompiles).toBe(0);
  });

  await test.step('both eyes are drawn into the layer’s own framebuffer, which a headset has and the emulator lacks', async () => {
    const onCanvas = await game.pixels(16, 8);

    await page.evaluate(() => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
      const framebuffer = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      for (const [format, attachment] of [
        [gl.RGB8, gl.COLOR_ATTACHMENT0],
        [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
      ]) {
        const storage = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
        gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, storage);
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      Object.defineProperty(XRWebGLLayer.prototype, 'framebuffer', { get: () => framebuffer });
      window.harness.clock.step();

      const bytes = new Uint8ClampedArray(4 * width * height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      window.layerImage = new ImageData(bytes, width, height);
    });
    const inLayer = await page.evaluate(async () => {
      const options = { imageOrientation: 'flipY', resizeWidth: 16, resizeHeight: 8, resizeQuality: 'high' };
      const context = new OffscreenCanvas(16, 8).getContext('2d');
      context.drawImage(await createImageBitmap(window.layerImage, options), 0, 0);
      return [...context.getImageData(0, 0, 16, 8).data];
    });
    expect(difference(inLayer, onCanvas)).toBeLessThan(2);
    // The canvas itself is left as the emulator cleared it.
    expect(difference(await game.pixels(16, 8), onCanvas)).toBeGreaterThan(30);
  });
});
