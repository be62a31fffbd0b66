import { store } from './support/faults';
import { button, expect, more, pit, test } from './support/fixtures';
import { expectStep, step } from './support/player';

const LOCAL = [
  { name: 'Cloud', lang: 'en-US', localService: false, default: true },
  { name: 'Home', lang: 'en-GB', localService: true, default: true },
  { name: 'Casa', lang: 'es_MX', localService: true, default: true },
];

/**
 * A speech engine that says nothing until it is told to go on, and an audio context that notes each pitch. As in
 * WebKit, a line that closely follows `cancel` is dropped. On iOS so is every line, until one comes within a tap.
 */
const fakeAudio = (page, voices, isIos = false) =>
  page.addInitScript(
    ([voices, isIos]) => {
      const heard = (window.heard = { voices, queue: [], said: [], pitches: [], contexts: 0, manners: [] });
      let [isAwake, isCancelling] = [!isIos, false];
      if (isIos) navigator.audioSession = { type: 'auto' };
      window.SpeechSynthesisUtterance = function (text) {
        Object.assign(this, { text, rate: 1 });
      };
      const speech = {
        getVoices: () => heard.voices,
        get speaking() {
          return heard.queue.length > 0;
        },
        cancel() {
          [heard.queue, isCancelling] = [[], true];
          setTimeout(() => (isCancelling = false), 50);
        },
        speak(utterance) {
          isAwake ||= window.event?.type === 'click';
          if (utterance.text === '' || !isAwake || isCancelling) return;
          heard.said.push(`${utterance.voice.name}: ${utterance.text}`);
          heard.manners.push(`${utterance.lang} at ${utterance.rate}`);
          if (heard.queue.push(utterance) === 1) utterance.onstart?.();
        },
      };
      heard.finishLine = () => {
        heard.queue.shift().onend?.();
        heard.queue[0]?.onstart?.();
      };
      Object.defineProperty(window, 'speechSynthesis', { value: speech });

      const nothing = () => undefined;
      // The silent switch is on.
      const isMuted = () => isIos && navigator.audioSession.type !== 'playback';
      window.AudioContext = class {
        currentTime = (heard.contexts++, 0);
        resume = nothing;
        createGain = () => ({
          connect: nothing,
          gain: { setValueAtTime: nothing, exponentialRampToValueAtTime: nothing },
        });
        createOscillator = () => ({
          connect: nothing,
          start: nothing,
          stop: nothing,
          frequency: { setValueAtTime: (pitch) => isMuted() || heard.pitches.push(Math.round(pitch)) },
        });
      };
    },
    [voices, isIos],
  );

const heard = (page, what) => page.evaluate((name) => window.heard[name], what);
const queued = (page) => page.evaluate(() => window.heard.queue.map(({ text }) => text));

async function open(page, route, voices = LOCAL, isIos = false) {
  await fakeAudio(page, voices, isIos);
  await page.goto(route);
  await expectStep(page, route.split('#')[1]);
}

async function switchOnSound(page) {
  await button(page, 'Sound').click();
  await expect.poll(() => heard(page, 'contexts')).toBe(1);
}

async function readToMe(page) {
  await button(await more(step(page)), 'Read to me').click();
  await page.keyboard.press('Escape');
}

test('it is silent by default', async ({ page }) => {
  await open(page, '/learn/capture/#capture-puzzle');
  await pit(step(page), 'A1').click();
  await button(page, 'Next').click();
  await expectStep(page, 'nothing-facing');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(async () => [await heard(page, 'said'), await heard(page, 'contexts')]).toEqual([[], 0]);
});

test('"Read to me" is not offered with no local voice, and is once one turns up', async ({ page }) => {
  await page.clock.install();
  await open(page, '/learn/capture/#how-to-capture', [LOCAL[0], LOCAL[2]]);
  await page.clock.runFor(5000);
  await expect(button(page, 'Sound')).toBeVisible();
  await expect(button(page, 'Read to me')).toHaveCount(0);

  await page.evaluate((voices) => (window.heard.voices = voices), LOCAL);
  await button(page, 'Read to me').click();
  await expect.poll(() => queued(page)).toEqual(['One stone wins a pile', expect.stringMatching(/^Land in/)]);
  await expect(button(page, 'Read to me')).toHaveCount(0);
});

test('one button stops the sound and the voice, and brings both back', async ({ page }) => {
  await open(page, '/learn/capture/#how-to-capture');
  await button(page, 'Read to me').click();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Sound').click();
  await button(page, 'Watch').click();
  await expect.poll(async () => [await queued(page), await heard(page, 'pitches')]).toEqual([[], []]);
  await button(page, 'Sound').click();
  await expect.poll(() => queued(page)).toContain('One stone wins a pile');
});

test('each choice is lit as it is read, and a change of step cuts the sentence off', async ({ page }) => {
  await open(page, '/learn/capture/#nothing-facing');
  await readToMe(page);
  await expect.poll(() => queued(page)).toHaveLength(5);
  await page.evaluate(() => window.heard.finishLine());
  for (const choice of ['Extra turn', 'Capture']) {
    await page.evaluate(() => window.heard.finishLine());
    await expect(page.locator('[data-spoken]')).toHaveText(choice);
  }

  await button(page, 'Skip').click();
  await expect
    .poll(() => queued(page))
    .toEqual([
      'You sow this pit. What happens?',
      'The empty pit must be yours.',
      'Extra turn',
      'Capture',
      'Turn just ends',
    ]);
  await expect(page.locator('[data-spoken]')).toHaveCount(0);

  await readToMe(page);
  await expect.poll(() => queued(page)).toEqual([]);
});

test('the voice is remembered, speaks the page’s language, and reads the stars', async ({ page }) => {
  await open(page, '/learn/capture/#thirteen-stones');
  await readToMe(page);
  await page.goto('/es/learn/capture/#thirteen-stones');
  await expect.poll(() => heard(page, 'said')).toContain('Casa: Siembras este hoyo. ¿Dónde cae la última piedra?');
  await button(page, 'Saltar').click();
  await expect.poll(() => queued(page)).toEqual(expect.arrayContaining(['0 de 3 estrellas', 'Aún no terminas']));
});

test('the opponent waits for the voice to finish', async ({ page }) => {
  await page.clock.install();
  await open(page, '/learn/first-game/#first-game');
  await readToMe(page);
  await expect.poll(() => queued(page)).toHaveLength(2);
  await pit(page, 'A1').click();
  await expect.poll(() => queued(page)).toEqual([expect.stringContaining('You sowed 3 stones')]);
  await page.clock.runFor(5000);
  const board = step(page).locator('.board');
  await expect(board).toHaveAttribute('data-position', /-b$/);
  await page.evaluate(() => window.heard.finishLine());
  await expect(board).toHaveAttribute('data-position', /-a$/);
});

test('a miss, a capture, an extra turn and a win each have a sound of their own', async ({ page }) => {
  await open(page, '/learn/capture/#capture-puzzle');
  await switchOnSound(page);
  const tunes = [];
  for (const [route, label] of [
    ['/learn/capture/#capture-puzzle', 'A2'],
    ['/practice/?puzzle=capture-puzzle', 'A1'],
    ['/learn/extra-turn/#opening-move', 'A3'],
    ['/play/?position=0.0.0.0.0.1.25-0.2.0.1.0.2.17-a', 'A6'],
  ]) {
    await page.goto(route);
    await expect(page.locator('astro-island:not([ssr]) .pit .playable').locator('visible=true').first()).toBeVisible();
    await pit(page, label).click();
    await expect.poll(async () => (await heard(page, 'pitches')).length).toBeGreaterThan(2);
    tunes.push(String((await heard(page, 'pitches')).slice(-2)));
  }
  expect(new Set(tunes).size).toBe(4);

  await button(page, 'Sound').click();
  const played = await heard(page, 'pitches');
  await button(page, 'Undo').click();
  await pit(page, 'A6').click();
  await expect(page.getByRole('status').first()).toContainText('You win');
  await expect.poll(() => heard(page, 'pitches')).toEqual(played);
});

test('on iOS, a voice that is saved as on speaks from the first tap of each page', async ({ page }) => {
  await store(page, { 'laststone:device:audio': { version: 1, hasSound: false, hasVoice: true } });
  await open(page, '/learn/capture/#capture-puzzle', LOCAL, true);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await pit(step(page), 'A1').click();
  await expect.poll(() => queued(page)).toEqual([expect.stringContaining('the 5 facing it')]);
});

test('on iOS, the silent switch does not mute sounds that are switched on', async ({ page }) => {
  await open(page, '/learn/capture/#capture-puzzle', LOCAL, true);
  await expect.poll(() => page.evaluate(() => navigator.audioSession.type)).toBe('auto');
  await switchOnSound(page);
  await pit(step(page), 'A1').click();
  await expect.poll(() => heard(page, 'pitches')).not.toEqual([]);
});

const voice = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, localService: true, default: true });

for (const [maker, voices, chosen] of [
  ['Android', [voice('India', 'en_IN'), voice('States', 'en_US')], 'States'],
  [
    'Apple',
    [
      voice('Albert', 'en-US'),
      voice('Eddy (English (United States))', 'en-US'),
      voice('Abuela', 'en-US', 'com.apple.eloquence.en-US.Grandma'),
      voice('Samantha', 'en-US', 'com.apple.voice.compact.en-US.Samantha'),
    ],
    'Samantha',
  ],
]) {
  test(`of ${maker}’s voices, ${chosen} is chosen, with a tag that is well formed`, async ({ page }) => {
    await open(page, '/learn/capture/#capture-puzzle', voices);
    await readToMe(page);
    await expect.poll(() => heard(page, 'said')).toContain(`${chosen}: Which pit captures?`);
    await expect.poll(() => heard(page, 'manners')).toContain('en-US at 1');
  });
}

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('stones click in a rising pitch and are counted aloud, and then the reply is read', async ({ page }) => {
    await open(page, '/learn/one-turn/#sowing');
    // In the first lessons the one button brings the voice too.
    await switchOnSound(page);
    await expect.poll(() => heard(page, 'said')).toHaveLength(2);
    await button(page, 'Watch').click();
    await expect
      .poll(() => heard(page, 'said').then((said) => said.slice(2)))
      .toEqual([
        'Home: 1',
        'Home: 2',
        'Home: 3',
        expect.stringMatching(/^Home: 4\W+Your last stone fell in a pit that already held 4/),
      ]);
    const pitches = await heard(page, 'pitches');
    expect(pitches).toEqual([...new Set(pitches)].sort((one, other) => one - other));
    expect(pitches).toHaveLength(4);
    // Apple plays any faster rate much faster than Chrome does.
    await expect.poll(async () => [...new Set(await heard(page, 'manners'))]).toEqual(['en-GB at 1']);
  });
});

test('a chain counts up with a rising sound', async ({ page }) => {
  await fakeAudio(page, LOCAL, false);
  await page.goto('/play/?opponent=friend&position=1.1.1.3.2.1.0-4.4.4.4.4.4.0-a');
  await pit(page, 'A6').click();
  await button(page, 'Sound').click();
  const tops = [];
  for (const [label, count] of [
    ['A5', 2],
    ['A6', 3],
  ]) {
    await pit(page, label).press('Enter');
    await expect(page.locator('.tag')).toHaveText(`Extra turn ×${count}`);
    await expect.poll(async () => (await heard(page, 'pitches')).length).toBe(3 * (count - 1));
    tops.push((await heard(page, 'pitches')).at(-1));
  }
  expect(tops[1]).toBeGreaterThan(tops[0]);
  await button(page, 'Sound').click();
  await page.reload();
  await pit(page, 'A4').click();
  await expect(page.locator('.tag')).toHaveText('Extra turn ×4');
});
