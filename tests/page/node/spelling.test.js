// Judging a written answer, marking a miss and hiding an answer in its clue.

import assert from "node:assert/strict";
import { test } from "node:test";
import { askingClues } from "../../../game/page/scripts/rules/clue.js";
import { markMiss } from "../../../game/page/scripts/rules/differences.js";
import { isDoubtful, notationOf, plainAnswer } from "../../../game/page/scripts/rules/notation.js";
import { isSpelledRight } from "../../../game/page/scripts/rules/spelling.js";
import { ANSWERS } from "../support/banks.js";
import { dataOf, run } from "../support/pages.js";

const { notations, articles } = dataOf(run("all.csv", ["page", "-"]));
const plain = (phrase) => notationOf({ phrase }, true);
const read = (phrase) => notationOf({ phrase, notation: notations[phrase] }, true);

/** Each case has a word, the answers that must be accepted, and the answers that must be refused. */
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
  symbols: [
    ["-7", ["−7", "–7"], ["7"]],
    ["7", ["7."], ["-7", "+7"]],
    ["2.5", [], ["25", "2 5", "2,5"]],
    ["1,000", ["1000", "1 000"], ["100"]],
    ["0.125", [], ["0125"]],
    ["x < 3", ["x<3", "x ＜ 3"], ["x > 3", "x 3"]],
    ["5 - 3", ["5 − 3"], ["5 + 3", "5 3"]],
    ["$5", ["$ 5"], ["£5", "5", "5$"]],
    ["C++", ["c++"], ["C", "C#", "C+"]],
    ["50%", ["50 %"], ["50"]],
    ["3/4", [], ["34", "3:4"]],
    ["Covid-19", ["covid 19"], ["covid19"]],
    ["go → went", ["go went"], ["go"]],
  ],
  "letters that differ by keyboard": [
    ["și", ["şi"], ["si"]],
    ["کی", ["كي"], ["گی"]],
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
    ["p[e]re", "[le] p[è]re"],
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

test("capitals count where they are asked for, but never one that a phone puts first", () => {
  for (const [word, right, missed] of [
    ["das Heft", ["Das Heft"], ["das heft", "Das heft", "das HEft", "DAS Heft"]],
    ["February", [], ["february"]],
    ["¿qué tal?", ["¿Qué tal", "Qué tal"], ["qué Tal"]],
    ["I am in Italy", [], ["i am in Italy", "I am In Italy"]],
  ]) {
    assert.deepEqual(
      [word, ...right, ...missed].filter((entry) => isSpelledRight(entry, plain(word), true)),
      [word, ...right],
    );
  }
  assert.equal(drawn(markMiss("Das heft", plain("das Heft"), true).meant), "das [H]eft");
});

test("a textbook's answers are right in writing too, and its half answers are not", () => {
  for (const { phrase, right, missed, wrong, open } of ANSWERS) {
    const isMiss = (entry) => !isSpelledRight(entry, read(phrase)) && !isDoubtful(entry, read(phrase), articles);
    assert.deepEqual([...open, ...missed, "zebra"].filter(isMiss), [...missed, "zebra"], phrase);
    assert.deepEqual(
      [phrase, ...right, ...wrong].filter((entry) => isSpelledRight(entry, read(phrase))),
      [phrase, ...right],
    );
  }
});

test("an ending makes no plural, and no feminine that is misspelled", () => {
  const cases = {
    "die Tür, -en": "die Türen",
    "der Hund, -e": "der Hunde",
    "inglés/a": "inglésa",
    "trabajador/ra": "trabajadorra",
    "joli(e)": "jole",
  };
  for (const [phrase, entry] of Object.entries(cases))
    assert(notations[phrase] && !isSpelledRight(entry, read(phrase)), entry);
});

test("a miss is held against the nearest answer, and marked in the entry as the bank has it", () => {
  for (const [entry, marked] of [
    ["truk", "lorry / tru[c]k"],
    ["amga", "am[i]go/a"],
    ["to begn", "(to) start/(to) beg[i]n"],
    ["der Pils", "der Pil[z], -e"],
  ]) {
    assert.equal(drawn(markMiss(entry, read(marked.replace(/[[\]]/g, ""))).meant), marked);
  }
});

test("the voice says only words that stand in the entry", () => {
  const wordsOf = (text) => text.match(/[\p{L}']+/gu);
  for (const { phrase } of ANSWERS) {
    const standing = [...wordsOf(phrase), ...wordsOf(phrase.replace(/[()/]/g, ""))];
    assert.deepEqual(
      wordsOf(plainAnswer(read(phrase))).filter((word) => !standing.includes(word)),
      [],
      phrase,
    );
  }
  const phrases = [
    "(to) start/(to) begin",
    "amigo/a",
    "der/die Lehrer/-in",
    "to help sb.",
    "die (Arm)banduhr",
    "warten auf + Akk.",
  ];
  assert.deepEqual(phrases.map(read).map(plainAnswer), [
    "start",
    "amigo",
    "der Lehrer",
    "to help",
    "die Armbanduhr",
    "warten auf",
  ]);
});

test("an example hides its answer, and any other clue stays as it is", () => {
  for (const [phrase, clue, asking = clue] of [
    ["because", "Because it rains, I stay in because I can.", "____ it rains, I stay in ____ I can."],
    ["to run", "She runs home.", "She ____s home."],
    ["to run", "she runs home!", "she ____s home!"],
    ["le taxi", "Taxi n."],
    ["chat", "im Internet chatten"],
    ["bus", "Bus, Omnibus, Autobus"],
    ["run", "Run (as in a race)!"],
    ["an", "An ant can dance.", "____ ant can dance."],
    ["שָׁלוֹם", "אמרתי שלום לכולם", "אמרתי ____ לכולם"],
    ["猫", "猫に小判ということ", "____に小判ということ"],
    ["l'eau", "De l’eau, pas d'eau-de-vie, pas de bureau.", "De ____, pas d'____-de-vie, pas de bureau."],
    ["किताब", "मेरे पास बहुत किताबें हैं", "मेरे पास बहुत ____ हैं"],
    ["C++ (1)", "Not a pattern: .*"],
    ["hotel", "das Hotel"],
    ["la tante", "die Tante"],
    ["rat", "die Ratte"],
    ["bus", "der Bus (die Busse), der Omnibus"],
    ["find", "finden etw."],
    ["hallo", "Hallo!"],
  ]) {
    assert.deepEqual(askingClues({ phrase, clues: [clue] }), [asking]);
  }
});
