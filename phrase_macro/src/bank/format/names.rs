//! Recognises column headings in English, Spanish, French, German, Portuguese, Italian, Dutch and
//! Polish. Each string in the tables lists the translations of one word.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::bank::model::Row;

const PHRASE: &[&str] = &[
    "phrase",
    "answer respuesta réponse reponse antwort lösung resposta risposta soluzione antwoord odpowiedź",
    "puzzle acertijo énigme rätsel enigma puzzel zagadka hasło",
    "idiom modismo expresión expression redewendung expressão espressione uitdrukking zwrot",
    "proverb refrán proverbio proverbe sprichwort provérbio spreekwoord przysłowie",
    "title título titulo titre titel titolo tytuł",
    "front anverso recto vorderseite frente fronte voorkant przód",
];

const WORD: &[&str] = &[
    "word vocab vocabulary vocabulario vocabulaire \
     palabra mot wort wörter vokabel vokabeln palavra parola parole woord woorden słowo słówko wyraz",
    "term término termino terme begriff termo termine begrip termin pojęcie",
];

const SENTENCE: &[&str] = &["frase fraza zin satz"];

const CLUE: &[&str] = &[
    "clue",
    "hint pista indice hinweis tipp dica indizio suggerimento aanwijzing wskazówka podpowiedź",
    "question pregunta frage pergunta domanda vraag pytanie",
    "definition definición definicion définition definição definizione definitie definicja",
    "meaning significado signification sens bedeutung significato betekenis znaczenie",
    "translation traducción traduccion traduction übersetzung tradução traduzione vertaling tłumaczenie",
    "description descripción descripcion beschreibung erklärung descrição descrizione omschrijving \
     beschrijving opis",
    "back reverso verso rückseite retro achterkant tył",
];

/// In order of priority: if two columns have such headings, the earlier entry here gives the
/// category.
const CATEGORY: &[&str] = &[
    "category",
    "categories categoría categoria catégorie categorie kategorie kategoria",
    "topic sujet tópico argomento onderwerp temat",
    "theme tema thème thema motyw",
    "unit unidad unité einheit unidade unità eenheid dział",
    "lesson lección leçon lektion lição lezione les lekcja",
    "chapter capítulo chapitre kapitel capitolo hoofdstuk rozdział",
    "week semana semaine woche settimana tydzień",
    "level nivel niveau stufe nível livello poziom",
];

const LEFT_OUT: &[&str] = &[
    "id no # nr nº n° número numéro nummer numero numer lp",
    "notes note nota notiz notizen remarque anmerkung opmerking notitie uwagi notatki",
    "example ejemplo exemple beispiel exemplo esempio voorbeeld przykład",
];

const LANGUAGES: &[&str] = &[
    "english inglés ingles anglais englisch inglês inglese engels angielski",
    "spanish español espanol castellano espagnol spanisch espanhol spagnolo spaans hiszpański",
    "french francés français francais französisch francês francese frans francuski",
    "german alemán allemand deutsch alemão tedesco duits niemiecki",
    "portuguese portugués portugais portugiesisch português portoghese portugees portugalski",
    "italian italiano italien italienisch italiaans włoski",
    "dutch neerlandés holandés néerlandais niederländisch holandês olandese nederlands niderlandzki",
    "polish polaco polonais polnisch polonês polacco pools polski",
    "latin latín latein latim latino latijn łacina",
    "greek griego grec griechisch grego greco grieks grecki ελληνικά",
    "russian ruso russe russisch russo rosyjski русский",
    "ukrainian ucraniano ukrainien ukrainisch ucraino oekraïens ukraiński українська",
    "turkish turco turc türkisch turks turecki türkçe",
    "arabic árabe arabe arabisch arabo arabski العربية",
    "chinese mandarin chino chinois chinesisch chinês cinese chinees chiński 中文",
    "japanese japonés japonais japanisch japonês giapponese japans japoński 日本語",
    "korean coreano coréen koreanisch koreaans koreański 한국어",
    "hebrew hebreo hébreu hebräisch hebraico ebraico hebreeuws hebrajski עברית",
    "swedish sueco suédois schwedisch svedese zweeds szwedzki svenska",
    "catalan català",
    "czech čeština",
    "danish dansk",
    "farsi persian",
    "filipino tagalog",
    "finnish suomi",
    "hindi हिन्दी",
    "hungarian magyar",
    "irish gaeilge",
    "maori māori",
    "norwegian norsk",
    "romanian română",
    "welsh cymraeg",
];

/// Unlike in `LANGUAGES`, each word here names a different language.
const OTHER_LANGUAGES: &[&str] = &[
    "afrikaans albanian armenian basque bengali bulgarian cantonese croatian esperanto estonian \
     gaelic georgian gujarati hawaiian icelandic indonesian kannada latvian lithuanian malay \
     malayalam marathi nepali punjabi sanskrit serbian slovak slovenian somali swahili tamil \
     telugu thai urdu vietnamese yiddish yoruba zulu",
];

/// The longest heading that is looked up, in bytes, including any remark in brackets.
const MAX_LENGTH: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Phrase,
    Word,
    /// A heading such as `Satz`. It marks the phrases, unless there is also a column of words,
    /// whose examples it then holds.
    Sentence,
    Clue,
    /// Holds the heading's index in [`CATEGORY`].
    Category(usize),
    /// A heading such as `Spanish`. It marks the phrases if no other heading does, and otherwise
    /// the clues.
    Language,
    LeftOut,
}

/// Holds the columns that a header's names could mean for each role, the likeliest first.
pub struct Named {
    /// Never empty.
    pub phrases: Vec<usize>,
    pub clues: Vec<usize>,
    pub category: Option<usize>,
}

/// Reads the row as a header, if it is one. A header has a phrase heading and another known
/// heading; or clue and category headings and an unknown one; or `phrase` among three or more
/// cells.
pub fn of(row: &Row) -> Option<Named> {
    let known = row.cells.iter().filter_map(|cell| Some((name(cell.field.text())?, cell.column)));
    let known: Vec<(Name, usize)> = known.collect();
    if known.len() < 2 && !(row.cells.len() >= 3 && row.has("phrase")) || names_one_language(row) {
        return None;
    }
    let named = |wanted: &[Name]| -> Vec<usize> {
        known.iter().filter(|(name, _)| wanted.contains(name)).map(|&(_, column)| column).collect()
    };
    // The exact heading `phrase` or `clue` wins over any synonym.
    let exactly = |word: &str| {
        let cell = row.cells.iter().find(|cell| cell.field.text().eq_ignore_ascii_case(word));
        cell.map(|cell| vec![cell.column])
    };
    let mut languages = named(&[Name::Language]);
    let has_word = languages.len() > 1 || !named(&[Name::Word]).is_empty();
    let kinds = [Name::Phrase, if has_word { Name::Word } else { Name::Sentence }];
    let mut phrases = exactly("phrase").unwrap_or_else(|| named(&kinds));
    if phrases.is_empty() && !languages.is_empty() {
        phrases.push(languages.remove(0));
    }
    let clues = exactly("clue").unwrap_or_else(|| [named(&[Name::Clue]), languages].concat());
    let categories = known.iter().filter(|(name, _)| matches!(name, Name::Category(_)));
    let category = categories.min().map(|&(_, column)| column);
    if phrases.is_empty() && !clues.is_empty() && category.is_some() {
        let unknown = row.cells.iter().filter(|cell| !is_known(cell.field.text()));
        phrases = unknown.map(|cell| cell.column).collect();
    }
    (!phrases.is_empty()).then_some(Named { phrases, clues, category })
}

/// Whether the row's known headings all name the same language, as in `English, anglais`. Such a
/// row is a word and its translation, not a header.
pub fn names_one_language(row: &Row) -> bool {
    let names: Vec<String> =
        row.texts().filter(|text| is_known(text)).map(str::to_lowercase).collect();
    let has_all = |words: &&str| names.iter().all(|name| words.split(' ').any(|word| word == name));
    names.len() > 1 && LANGUAGES.iter().any(has_all)
}

/// Whether the text is a word such as `Unit` or `Lesson`.
pub fn is_category(text: &str) -> bool {
    matches!(name(text), Some(Name::Category(_)))
}

pub fn is_known(text: &str) -> bool {
    name(text).is_some()
}

/// Whether the text names a column that is left out, such as `Notes`.
pub fn is_left_out(text: &str) -> bool {
    name(text) == Some(Name::LeftOut)
}

pub fn may_be_the_clue(text: &str) -> bool {
    matches!(name(text), Some(Name::Clue | Name::Language))
}

/// Whether a language's name starts with the text, as with `Fra` and `en`.
pub fn starts_a_language(text: &str) -> bool {
    let start = text.trim_end_matches('.').to_lowercase();
    let mut languages = LANGUAGES.iter().chain(OTHER_LANGUAGES).flat_map(|words| words.split(' '));
    start.len() > 1 && languages.any(|language| language.starts_with(&start))
}

/// Looks up a heading, also in forms such as `Words`, `Word (en)`, `English word` and `Hint 2`.
fn name(text: &str) -> Option<Name> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let small = text.to_lowercase();
    let bare = small.split_once('(').map_or(&*small, |(before, _)| before);
    let bare = bare.trim_end_matches([' ', ':', '.']);
    let name = match bare.split_once([' ', '_']).map(|(one, other)| (word(one), word(other))) {
        Some((Some(Name::Language), Some(name)) | (Some(name), Some(Name::Language))) => {
            let is_phrase = matches!(name, Name::Phrase | Name::Word | Name::Sentence);
            Some(if is_phrase { Name::Language } else { name })
        }
        _ => word(bare),
    };
    let numbered =
        || word(bare.trim_end_matches(|character| matches!(character, '0'..='9' | ' ' | '_')));
    name.or_else(|| numbered().filter(|name| *name == Name::Clue))
}

fn word(word: &str) -> Option<Name> {
    static NAMES: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
        let mut names = HashMap::new();
        let mut add = |table: &[&'static str], name: fn(usize) -> Name| {
            for (place, words) in table.iter().enumerate() {
                names.extend(words.split(' ').map(|word| (word, name(place))));
            }
        };
        add(PHRASE, |_| Name::Phrase);
        add(WORD, |_| Name::Word);
        add(SENTENCE, |_| Name::Sentence);
        add(CLUE, |_| Name::Clue);
        add(CATEGORY, Name::Category);
        add(LANGUAGES, |_| Name::Language);
        add(OTHER_LANGUAGES, |_| Name::Language);
        add(LEFT_OUT, |_| Name::LeftOut);
        names
    });
    NAMES.get(word).or_else(|| NAMES.get(word.strip_suffix('s')?)).copied()
}
