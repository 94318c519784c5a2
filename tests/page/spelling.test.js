// Judging a written answer, marking a miss and hiding an answer in its clue. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { notationOf } from "../../game/page/scripts/notation.js";
import { askingClues, hiderOf } from "../../game/page/scripts/write/clue.js";
import { markMiss } from "../../game/page/scripts/write/marks.js";
import { isSpelledRight } from "../../game/page/scripts/write/spelling.js";

const plain = (phrase) => notationOf({ phrase, notation: [] }, true);

/** Each case is a word, what is right, and what is a miss. */
const JUDGED = {
  "Latin with accents": [
    ["schön", ["Schön", "scho\u0308n", " schön "], ["schon", "schoen", "schönn"]],
    ["die Straße", ["DIE STRAẞE", "die\u00a0straße", "die  Straße"], ["die Strasse", "dieStraße", "Straße"]],
    ["it's", ["it’s", "itʼs", "it´s"], ["its", "it s", "i'ts"]],
    ["a lot", ["A lot."], ["alot", "a lo t"]],
    ["peut-être", ["peut être", "peut–être"], ["peutêtre", "peut-etre", "peut-ètre"]],
    ["la sœur", ["la soeur", "LA SŒUR"], ["la seur", "la sour"]],
    ["¿Qué tal, Ana?", ["qué tal ana", "qué tal,ana"], ["que tal ana", "qué talana"]],
    ["Room 101", ["room 101"], ["room 110", "room101", "room"]],
    ["Adresse", ["ａｄｒｅｓｓｅ"], ["adres", "adrese"]],
    ["ılık", ["ILIK"], ["ilik"]],
    ["İzmir", ["izmir", "İZMİR"], ["ızmir"]],
  ],
  Greek: [
    ["ο δρόμος", ["Ο ΔΡΌΜΟΣ"], ["ο δρομος", "ο δρομός", "ο δρόμοσ"]],
    ["πού", ["Πού;", "πο\u1f7b"], ["που"]],
  ],
  Cyrillic: [
    ["молоко\u0301", ["молоко", "Моло\u0301ко"], ["малако", "молокo"]],
    ["мой", ["МОЙ", "мои\u0306"], ["мои"]],
    ["всё", ["все\u0308"], ["все"]],
    ["п’ять", ["п'ять"], ["пять"]],
  ],
  Arabic: [
    ["كَتَبَ", ["كتب", "كُتُب", "كـتـب"], ["كاتب"]],
    ["سؤال", ["سُؤَال"], ["سوال", "سأال"]],
    ["مدرسة", ["مَدْرَسَة"], ["مدرسه"]],
  ],
  Hebrew: [
    ["שָׁלוֹם", ["שלום"], ["שלם", "שלומ"]],
    ["בית־ספר", ["בית ספר", "בית-ספר"], ["ביתספר"]],
  ],
  Korean: [["한국", ["한국".normalize("NFD")], ["하국", "항국", "ㅎㅏㄴ국", "한 국"]]],
  Japanese: [
    ["がっこう", ["がっこう".normalize("NFD"), "がっこう。"], ["かっこう", "がつこう", "ガッコウ", "学校"]],
    ["コーヒー", ["ｺｰﾋｰ"], ["コヒー", "こーひー"]],
    ["3月", ["３月"], ["4月"]],
  ],
};

for (const [script, cases] of Object.entries(JUDGED)) {
  test(`spelling counts: ${script}`, () => {
    for (const [word, right, missed] of cases) {
      const accepted = [word, ...right, ...missed].filter((entry) => isSpelledRight(entry, plain(word)));
      assert.deepEqual(accepted, [word, ...right]);
    }
  });
}

/** Each case is what was written and what was meant, with brackets around what is to be marked. */
const MARKED = {
  "Latin with accents": [
    ["sch[o]n", "sch[ö]n"],
    ["adres", "Ad[d]res[s]"],
    ["Stra[ss]e", "Stra[ß]e"],
    ["its", "it[']s"],
    ["alot", "a[ ]lot"],
    ["any[ ]one", "anyone"],
    ["[zzz]", "[cat]"],
  ],
  Greek: [["δρ[ο]μος", "δρ[ό]μος"]],
  Cyrillic: [["м[а]локо", "м[о]локо\u0301"]],
  Arabic: [["مدرس[ه]", "مَدْرَسَ[ة]"]],
  Hebrew: [["שלם", "שָׁל[וֹ]ם"]],
  Korean: [["[항]국", "[한]국"]],
  Japanese: [["[か]っこう", "[が]っこう"]],
};
const drawn = (marks) => marks.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("");

for (const [script, cases] of Object.entries(MARKED)) {
  test(`a miss has its letters marked: ${script}`, () => {
    for (const marked of cases) {
      const [entry, word] = marked.map((text) => text.replace(/[[\]]/g, ""));
      const { wrote, meant } = markMiss(entry, plain(word));
      assert.deepEqual([wrote, meant].map(drawn), marked);
    }
  });
}

test("a miss is held against the nearest of a word's answers", () => {
  const notation = notationOf({ phrase: "lorry / truck", notation: [["lorry"], ["lorry"], ["truck"]] }, true);
  assert.equal(drawn(markMiss("truk", notation).meant), "tru[c]k");
});

test("a clue hides its answer, and asks nothing where that was all of it", () => {
  for (const [word, clue, asking] of [
    ["because", "Because it rains, I stay in because I can.", ["____ it rains, I stay in ____ I can."]],
    ["to run", "She runs home.", ["She ____s home."]],
    ["an", "An ant can dance.", ["____ ant can dance."]],
    ["שָׁלוֹם", "אמרתי שלום לכולם", ["אמרתי ____ לכולם"]],
    ["猫", "猫に小判ということ", ["____に小判ということ"]],
    ["l'eau", "De l’eau, pas d'eau-de-vie, pas de bureau.", ["De ____, pas d'____-de-vie, pas de bureau."]],
    ["किताब", "मेरे पास बहुत किताबें हैं", ["मेरे पास बहुत ____ हैं"]],
    ["C++ (1)", "Not a pattern: .*", ["Not a pattern: .*"]],
    ["hotel", "das Hotel", []],
  ]) {
    assert.deepEqual(askingClues([clue], hiderOf(plain(word))), asking);
  }
});
