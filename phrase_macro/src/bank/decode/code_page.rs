//! Text in one of the code pages that came before UTF-8, as Excel's plain "CSV" is.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::Decoded;
use crate::bank::model::excerpt::shortened;

/// The detector is slow in an unoptimised build, and this much settles it.
const SAMPLE: usize = 64 * 1024;
/// What may stand next to a word, and what may stand inside one too.
const AROUND_WORDS: &str = "‘’“”„«»¿¡°²³®©™€£•´·–—…\u{A0}\u{AD}";
const INSIDE_WORDS: &str = "’´·–—…\u{A0}\u{AD}";

/// None where the bytes are no text, or are partly UTF-8.
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let accented = || bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let in_utf8 = accented().filter(|line| str::from_utf8(line).is_ok()).count();
    if bytes.contains(&0) || in_utf8 * 2 >= accented().count() {
        return None;
    }
    let sample: Vec<u8> =
        accented().flat_map(|line| line.iter().chain(b"\n")).take(SAMPLE).copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let text = encoding.decode_without_bom_handling(bytes).0.into_owned();

    let name = encoding.name();
    let example = text.split(['\r', '\n']).find(|line| !line.is_ascii())?;
    let note = format!(
        "The file is not UTF-8, and was read as {name}. Check this line:\n\"{}\"\n\
         If it looks wrong, save the file as UTF-8 (in Excel, as \"CSV UTF-8\").",
        shortened(&around_accent(example).replace('\t', " "))
    );
    let damage =
        nonsense(&text).map(|at| (at, format!("is not UTF-8 text, and makes no sense as {name}")));
    Some(Decoded { text, damage, note: Some(note) })
}

/// The line, from shortly before its first accent if it is long.
fn around_accent(line: &str) -> &str {
    let accent = line.find(|character: char| !character.is_ascii()).unwrap_or(0);
    &line[if line.len() > 160 { accent.saturating_sub(20) } else { 0 }..]
}

/// The first sign of a wrong guess: a control character, or a capital or a symbol in a word of
/// small letters. Mac Roman, which the detector does not know, gives `CafŽ` for `Café`.
fn nonsense(text: &str) -> Option<usize> {
    let found = text.char_indices().filter(|(_, own)| !own.is_ascii()).find(|&(at, own)| {
        let before = text[..at].ends_with(char::is_lowercase);
        let after = text[at + own.len_utf8()..].starts_with(char::is_lowercase);
        // From U+2E80 on come the scripts that put no space around their punctuation.
        let is_symbol = own == 'ˆ' || !own.is_alphabetic() && !is_mark(own) && own < '\u{2E80}';
        own.is_control()
            || own == char::REPLACEMENT_CHARACTER
            || own.is_uppercase() && before
            || is_symbol && (before || after) && !AROUND_WORDS.contains(own)
            || is_symbol && before && after && !INSIDE_WORDS.contains(own)
    });
    found.map(|(at, _)| at)
}

/// Vietnamese code pages write tones as combining marks.
fn is_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}')
}
