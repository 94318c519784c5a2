// The `Listen` exercise, with eSpeak NG as a real voice. A fake voice covers late, missing and failing voices.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { click, launch, onDisk, onPath, press, standInVoice, text, texts, visit, write } from "../support/browser.js";
import { pageOf } from "../support/pages.js";

/** Starts a private speech server whose audio is discarded, and returns the environment for reaching it. */
async function startEngine() {
  const home = mkdtempSync(join(tmpdir(), "speech-"));
  const socket = join(home, "socket");
  mkdirSync(join(home, "speech-dispatcher"));
  writeFileSync(
    join(home, "speech-dispatcher/speechd.conf"),
    'AudioOutputMethod "alsa"\nAudioALSADevice "null"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  );
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_RUNTIME_DIR: home,
    SPEECHD_ADDRESS: `unix_socket:${socket}`,
  };
  const flags = ["--run-single", "--timeout", "0", "--socket-path", socket];
  const server = spawn(onPath("speech-dispatcher"), flags, { env, stdio: "ignore" });
  after(() => {
    server.kill();
    rmSync(home, { recursive: true, maxRetries: 3 });
  });
  for (let tries = 0; !existsSync(socket); tries++)
    await setTimeout(200).then(() => assert(tries < 40, "no speech server"));
  return env;
}

const [speaking, silent] = [await launch(["--enable-speech-dispatcher"], await startEngine()), await launch()];
after(() => Promise.all([speaking.close(), silent.close()]));
const ROWS = [
  ["(to) whisper / murmur", "flüstern", "Verbs"],
  ["their", "ihr", "Pairs"],
  ["there", "dort", "Pairs"],
  ["necessary", "", "Spelling"],
];
const url = onDisk(pageOf(ROWS, "--speak", "en-GB", "--seed", "1"));

/** Runs in the browser, and records each word that the engine has finished speaking. */
function overhear() {
  window.heard = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    const { text, lang, voice, rate } = utterance;
    utterance.addEventListener("end", () => window.heard.push([text, lang, voice.localService, rate < 1]));
    speak(utterance);
  };
}

async function heard(page) {
  await page.waitForFunction(() => window.heard.length);
  return page.evaluate(() => window.heard.shift());
}

test("a real engine says the answer and not its notation, again and slower, with a local voice of the language", () => {
  const work = async (page) => {
    await press(page, "Listen");
    assert.deepEqual(await heard(page), ["whisper", "en-GB", true, false]);
    assert.deepEqual(await texts(page, "#word-clues, #feedback"), ["flüstern", "Write what you hear."]);
    await press(page, "Slower");
    assert.deepEqual(await heard(page), ["whisper", "en-GB", true, true]);
    await write(page, "wisper");
    await press(page, "End", "Say it");
    assert.deepEqual(await heard(page), ["whisper", "en-GB", true, false]);
  };
  return visit(speaking, `${url}#category=Verbs`, work, { prepare: overhear });
});

test("a real engine says each next word unasked, and a word with no clue is not shown", () => {
  const work = async (page) => {
    await press(page, "Listen");
    for (let word = 0; word < 3; word++) {
      assert(await page.isHidden("#model"));
      await write(page, (await heard(page))[0]);
    }
    assert.equal(await text(page, "verdict"), "Right first time: 3 of 3");
  };
  return visit(speaking, `${url}#category=Pairs&category=Spelling`, work, { prepare: overhear });
});

const withVoice = (options) => ({ prepare: `(${standInVoice})(${JSON.stringify(options)})` });
const offered = (page) => texts(page, "#exercises button:not(#open-words, #open-teams):visible");

test("a voice that comes late, with no event, brings `Listen`", () =>
  visit(silent, url, (page) => page.locator("#listen").waitFor(), withVoice({ delay: 600 })));

test("a voice that comes while the page starts brings `Listen`", () => {
  const noneAtFirst = () => {
    const { getVoices } = speechSynthesis;
    speechSynthesis.getVoices = () => {
      speechSynthesis.getVoices = getVoices;
      return [];
    };
  };
  const prepare = `(${standInVoice})(); (${noneAtFirst})()`;
  return visit(silent, url, (page) => page.locator("#listen").waitFor(), { prepare });
});

test("with only a remote voice, none of the language or no speech at all, the page says so and offers `Write`", async () => {
  for (const [choices, options] of [
    ["", withVoice({ isLocal: false })],
    ["&speak=fr", withVoice({})],
    ["", { prepare: () => delete window.speechSynthesis }],
  ]) {
    const work = async (page) => [await text(page, "warnings"), await offered(page)];
    assert.deepEqual(await visit(silent, `${url}#exercise=listen${choices}`, work, options), [
      "This device cannot say the words, so you write them from their clues.",
      ["Write"],
    ]);
  }
});

test("`Listen` is not offered in the other direction, or where no language is named", async () => {
  for (const address of [`${url}#reverse=1`, `${url}#speak=none`, onDisk(pageOf(ROWS))]) {
    assert.deepEqual(await visit(silent, address, offered, withVoice({})), ["Play", "Learn", "Write"]);
  }
});

for (const outcome of ["error", "silence"]) {
  test(`a voice that fails with ${outcome} is said, and leads to \`Write\``, () => {
    const work = async (page) => {
      await page.clock.install();
      await press(page, "Listen");
      await page.clock.fastForward(4000);
      await page.getByText("This device cannot say the words").locator("visible=true").waitFor();
      await press(page, "Write");
      assert.equal(await text(page, "model"), "necessary");
    };
    return visit(silent, `${url}#category=Spelling`, work, withVoice({ outcome }));
  });
}

test("a button says a word that is shown, and never one that is to be guessed or written", () => {
  const work = async (page) => {
    const canSay = () => page.getByRole("button", { name: "Say it" }).count();
    const counts = [];
    for (const ids of [["learn"], ["say", "seen"], ["stop", "play"], ["skip", "say-answer"]]) {
      await click(page, ...ids);
      counts.push(await canSay());
    }
    assert.deepEqual(
      [counts, await page.evaluate(() => window.spoken)],
      [
        [1, 0, 0, 1],
        ["whisper", "whisper"],
      ],
    );
  };
  return visit(silent, `${url}#category=Verbs`, work, withVoice({}));
});
