// The rows that need the compiler, because Rust reads their notation or their letters. They are built as one bank, of
// which a test takes some categories. Each row is a phrase, its clue and its category.

import { readFileSync } from "node:fs";

export const PLAIN = [["plain", "simple", "Plain"]];

export const WEEK = {
  pretty: "schön",
  street: "die Straße",
  owl: "die Eule",
  tree: "der Baum",
  door: "die Tür",
  egg: "das Ei",
  ice: "das Eis",
};

export const GERMAN = [
  ...Object.entries(WEEK).map(([clue, word]) => [word, clue, "Week"]),
  ["obwohl", "Obwohl es regnet, gehe ich.", "Obwohl and weil"],
  ["necessary", "", "Spelling"],
  ["がっこう", "school", "Kana"],
  ["(sich) freuen", "to be glad", "Verbs"],
];

export const FRENCH = [
  ["créée", "created", "French"],
  ["la rue [laʀy]", "the street", "French"],
  ["àâçéèêëîïôùûœ", "letters", "French letters"],
];

/** These have every shape that strains the layout, each in a category of its own. */
export const AWKWARD = [
  ["Cat", "It purrs", "short"],
  ["When the last of the summer visitors had gone, the keeper locked both iron gates", "A long one", "eighty"],
  ["Donaudampfschifffahrtselektrizitaetenhauptbetriebswerkbauunterbeamtengesellschaf", "One word", "word"],
  ["Top dog", "A clue that goes on, and then goes on some more. ".repeat(25), "clue"],
  [
    "It was a bright cold day for the keeper, who had locked both of the iron gates",
    "A clue of some length goes on for a while. ".repeat(5).slice(0, 200),
    "both",
  ],
  ["No clue", "", "A category that has to stand in for the clue"],
  ["学而时习之不亦说乎有朋自远方来不亦乐乎人不知而不愠", "Three old questions", "chinese"],
  ["كَتَبَ الولد 12 رسالة", "The boy wrote some letters", "arabic"],
  ["नमस्ते दुनिया", "Hello, world", "hindi"],
  ["猫に小判", "Gold coins to a cat", "japanese"],
];

export const LONG_WORD = [["die Fußgängerüberführung", "a bridge for those who walk, over a road", "Unit 12: In town"]];

export const SCRIPT_PHRASES =
  `el año|Straße|cœur de ﬁlet|Hawaiʻi|1º de maio|Işık İzmir|Đặng ăn|Ｔｏｋｙｏ|Οδυσσεύς|за́мок мой|שָׁלוֹם|كَتَبَ أرنب|کتابی
  |नमस्ते किताब|शिक्षा ज़रा|கொடி|น้ำแข็ง|한글 닭 과|かぎ コーヒー|猫に小判|ქართული|ሰላም|1999|Don’t ℹ️|EL AÑO
  |(to) feed|rabbit / bunny|colo(u)r [BE] / hue (art)|(sic)|a) b (c / d) e|سؤال شيء`.split(/\s*\|/);
const groupOf = (index) => (index % 3 ? "most" : "some");
export const SCRIPTS = SCRIPT_PHRASES.map((phrase, index) => [phrase, `Clue ${index}`, groupOf(index)]);
/** `SCRIPTS` with phrase and clue swapped, for reversed games, plus an empty, an overlong and a hyphenated clue. */
export const TURNED = [...SCRIPT_PHRASES, "", "x".repeat(81), "well-known"].map((clue, index) => [
  `Clue ${index}`,
  clue,
  `turned ${groupOf(index)}`,
]);
export const KEYBOARDS = ["گربه", "ılık", "får", "їжа є"].map((phrase) => [phrase, "", `keys of ${phrase}`]);

/**
 * Textbook entries from `answers.tsv`. `right` answers are accepted, `wrong` ones are not, `missed` ones must count as
 * a miss, and `open` ones must not.
 */
export const ANSWERS = readFileSync(new URL("../../answers.tsv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([phrase, ...cells]) => {
    const [right, missed, wrong, open = []] = cells.map((cell) => cell.split("|").filter(Boolean));
    return { phrase, right, missed, wrong, open };
  });
const NOTATIONS = [
  ...ANSWERS.map(({ phrase }) => phrase),
  "groß, hoch",
  "AC/DC",
  "sein (Ort)",
  "sein (Eigenschaft)",
  "vacances (f. pl.)",
  "(to) whisper / murmur",
];

export const COMPILED = [
  ...[PLAIN, GERMAN, FRENCH, AWKWARD, LONG_WORD, SCRIPTS, TURNED, KEYBOARDS].flat(),
  ...NOTATIONS.map((phrase) => [phrase, "", "Notation"]),
];
