//! Anki's "Notes in Plain Text", which describes itself in lines such as `#separator:tab`.

use crate::bank::model::{Export, Separator};
use crate::bank::split::heading::MAX_HEADING;
use crate::bank::split::lines::Lines;

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];

/// Reads Anki's `#` lines, and gives the offset where they end. Gives `None` if the file does not
/// start with such a line.
pub fn export(text: &str) -> Option<(Export, Separator, usize)> {
    let (mut export, mut separator, mut end) = (Export::default(), '\t', 0);
    for line in Lines::new(text) {
        let Some((key, value)) =
            line.text.strip_prefix('#').and_then(|words| words.split_once(':'))
        else {
            break;
        };
        let (start, value) = (line.content + line.text.len() - value.len(), value.trim());
        let column = value.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        match (&*key.to_ascii_lowercase(), column.map(usize::from)) {
            ("separator", _) => {
                let named = SEPARATORS.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
                let character =
                    named.map(|&(_, character)| character).or_else(|| value.parse().ok());
                separator = character
                    .filter(|&character| character.is_ascii() && character != '"')
                    .unwrap_or('\t');
            }
            ("html", _) => export.is_plain_text = value.eq_ignore_ascii_case("false"),
            ("columns", _) => export.names = Some(start),
            ("deck", _) if value.len() <= MAX_HEADING => export.deck = Some(start..line.end),
            ("deck column", Some(column)) => {
                export.deck_column = Some(column);
                export.other_columns.push(column);
            }
            ("tags column" | "notetype column" | "guid column", Some(column)) => {
                export.other_columns.push(column);
            }
            ("tags" | "notetype" | "if matches", _) => {}
            _ => break,
        }
        end = line.end;
    }
    (end > 0).then_some((export, Separator::Cells(separator), end))
}
