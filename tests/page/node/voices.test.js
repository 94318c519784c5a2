import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../../game/page/scripts/rules/voices.js";

test("the voice is local, of the named region or else the language's first, never Cantonese for Mandarin, and no novelty", () => {
  for (const [tag, listed, chosen] of [
    ["fr", "fr-CA fr_FR fr-BE", "fr_FR"],
    ["fr-CA", "fr-FR fr-CA", "fr-CA"],
    ["fr-CH", "fr-CA fr-FR", "fr-FR"],
    ["en-GB", "de-DE eng-US-f000", "eng-US-f000"],
    ["zh-CN", "zh-HK yue-CN zh-TW", "zh-TW"],
    ["zh", "zh-HK zh-MO", undefined],
    ["zh-HK", "zh-CN yue-HK", "yue-HK"],
    ["de-DE", "de-DE:Eddy de-DE:Grandma de-AT", "de-AT"],
    ["de", "de-DE:Eddy", "de-DE:Eddy"],
    ["de", "de-DE:remote not_a_tag", undefined],
  ]) {
    const voices = listed.split(" ").map((id) => {
      const [lang, name = "Ann"] = id.split(":");
      return { id, lang, name, voiceURI: name, localService: name !== "remote" };
    });
    assert.equal(bestVoice(voices, tag)?.id, chosen, tag);
  }
});
