//! What people call their columns, in English, Spanish, French, German, Portuguese, Italian, Dutch
//! and Polish. Each string has the words for one thing, and the earlier string wins.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::bank::model::{Role, Roles, Row};

const PHRASE: &[&str] = &[
    "phrase",
    // Variants of the above, such as `Phrases`, take this rank.
    "",
    "frase fraza zin satz",
    "answer respuesta réponse reponse antwort lösung resposta risposta soluzione antwoord odpowiedź",
    "puzzle acertijo énigme rätsel enigma puzzel zagadka hasło",
    "word vocab vocabulary vocabulario vocabulaire \
     palabra mot wort wörter vokabel vokabeln palavra parola parole woord woorden słowo słówko wyraz",
    "term término termino terme begriff termo termine begrip termin pojęcie",
    "idiom modismo expresión expression redewendung expressão espressione uitdrukking zwrot",
    "proverb refrán proverbio proverbe sprichwort provérbio spreekwoord przysłowie",
    "title título titulo titre titel titolo tytuł",
    "front anverso recto vorderseite frente fronte voorkant przód",
];

/// These are the ranks in [`PHRASE`] of the names for a sentence, and for a single word.
const SENTENCE: usize = 2;
const WORDS: [usize; 2] = [5, 6];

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
    "afrikaans albanian armenian basque bengali bulgarian cantonese catalan català croatian czech \
     čeština danish dansk esperanto estonian farsi filipino finnish suomi gaelic georgian gujarati \
     hawaiian hindi हिन्दी hungarian magyar icelandic indonesian irish gaeilge kannada latvian \
     lithuanian malay malayalam maori māori marathi nepali norwegian norsk persian punjabi romanian \
     română sanskrit serbian slovak slovenian somali swahili tagalog tamil telugu thai urdu \
     vietnamese welsh cymraeg yiddish yoruba zulu",
];

/// No name is longer, in bytes, even with a remark in brackets.
const MAX_LENGTH: usize = 60;

/// Says what a heading names. The number is its rank among the names of its kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Phrase(usize),
    Clue(usize),
    Category(usize),
    /// It names the phrase or the clue, whichever has no better name.
    Language,
    LeftOut,
}

/// Whether it names the phrase and one more column, or the clue and the category beside a column
/// with another name, or says `phrase` among three or more.
pub fn is_header(row: &Row) -> bool {
    roles(row, |_| true, |_| true).is_some()
}

/// Gives the roles that a header names. A column that `is_filled` wins over a better name.
pub fn roles(
    row: &Row,
    is_filled: impl Fn(usize) -> bool,
    is_text: impl Fn(usize) -> bool,
) -> Option<Roles> {
    let known = row.cells.iter().filter_map(|cell| Some((name(cell.field.text())?, cell.column)));
    let mut names: Vec<(Name, usize)> = known.collect();
    if names.len() < 2 && !(row.cells.len() >= 3 && row.has("phrase")) {
        return None;
    }
    let languages = names.iter().filter(|(name, _)| *name == Name::Language).count();
    if languages > 1 || names.iter().any(|(name, _)| WORDS.map(Name::Phrase).contains(name)) {
        // Beside a word, a sentence is its example.
        names.retain(|(name, _)| *name != Name::Phrase(SENTENCE));
    }
    names.sort_unstable_by_key(|&(name, column)| {
        let may_be_sparse = matches!(name, Name::Phrase(0) | Name::Clue(0) | Name::Category(_));
        (!may_be_sparse && !is_filled(column), name, column)
    });
    let mut take = |is_wanted: fn(Name) -> bool| {
        let best = names.iter().position(|&(name, _)| is_wanted(name))?;
        Some(names.remove(best).1)
    };
    let phrase = take(|name| matches!(name, Name::Phrase(_) | Name::Language));
    let clue = take(|name| matches!(name, Name::Clue(_) | Name::Language));
    let category = take(|name| matches!(name, Name::Category(_)));
    let unknown = row.cells.iter().filter(|cell| !is_known(cell.field.text()));
    let other =
        || clue.and(category).and(unknown.map(|cell| cell.column).find(|&column| is_text(column)));
    Some(Roles { phrase: phrase.or_else(other)?, clue, category })
}

/// Whether the text is a word such as `Unit` or `Lesson`.
pub fn is_category(text: &str) -> bool {
    matches!(name(text), Some(Name::Category(_)))
}

pub fn is_known(text: &str) -> bool {
    name(text).is_some()
}

/// Whether it has only the three names that the manual gives.
pub fn is_standard(header: &Row) -> bool {
    header.texts().all(|text| Role::ALL.iter().any(|role| text.eq_ignore_ascii_case(role.name())))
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
            Some(if matches!(name, Name::Phrase(_)) { Name::Language } else { name })
        }
        _ => word(bare),
    };
    let numbered = || word(bare.trim_end_matches(|sign| matches!(sign, '0'..='9' | ' ' | '_')));
    match name.or_else(|| numbered().filter(|name| matches!(name, Name::Clue(_))))? {
        // The exact word beats every variant of it.
        Name::Phrase(0) if small != "phrase" => Some(Name::Phrase(1)),
        Name::Clue(0) if small != "clue" => Some(Name::Clue(1)),
        other => Some(other),
    }
}

fn word(word: &str) -> Option<Name> {
    static NAMES: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
        let mut names = HashMap::new();
        let mut add = |table: &[&'static str], name: fn(usize) -> Name| {
            for (rank, words) in table.iter().enumerate() {
                names.extend(words.split_terminator(' ').map(|word| (word, name(rank))));
            }
        };
        add(PHRASE, Name::Phrase);
        add(CLUE, Name::Clue);
        add(CATEGORY, Name::Category);
        add(LANGUAGES, |_| Name::Language);
        add(LEFT_OUT, |_| Name::LeftOut);
        names
    });
    NAMES.get(word).or_else(|| NAMES.get(word.strip_suffix('s')?)).copied()
}
