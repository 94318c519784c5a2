//! UTF-16, as Excel's "Unicode Text" and Windows PowerShell write it.

use super::Decoded;

pub fn decode(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    // Half a unit at the end stands in as half a surrogate pair, which is as wrong.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit));
    let (mut text, mut damage) = (String::new(), None);
    for character in char::decode_utf16(units) {
        if character.is_err() {
            damage = damage.or(Some((text.len(), "is damaged UTF-16 text".to_owned())));
        }
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    let note = ends_in_utf8(bytes, &text).then(|| {
        "The file is UTF-16, but its end seems to have been added in another\n\
         encoding. Open it in an editor, and type its last line afresh."
            .to_owned()
    });
    Decoded { text, damage, note }
}

/// In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is below 7.
pub fn is_unmarked(bytes: &[u8]) -> bool {
    let pairs = || bytes.chunks_exact(2).take(512);
    let lopsided =
        |side: usize| pairs().filter(|pair| pair[side] < 7 && pair[1 - side] >= 7).count();
    let most = lopsided(0).max(lopsided(1));
    most >= 2 && most * 2 > pairs().count()
}

/// `echo "Hot dog" >> bank.txt` adds bytes that read as Chinese. Real Chinese can pass for ASCII
/// as well (`你好` does), but has no line feed among its bytes, and seldom comes alone.
fn ends_in_utf8(bytes: &[u8], text: &str) -> bool {
    let start = bytes.iter().rposition(|&byte| byte == 0).map_or(0, |zero| (zero | 1) + 1);
    let Some(Ok(end)) = bytes.get(start..).map(str::from_utf8) else { return false };
    let is_chinese = |character| matches!(character, '\u{2E80}'..='\u{9FFF}');
    let earlier = text.rsplit_once(['\r', '\n']).map_or("", |(earlier, _)| earlier);
    end.lines().any(|line| line.matches(char::is_alphabetic).count() >= 2)
        && !end.contains(|sign: char| sign.is_control() && !"\r\n\t".contains(sign))
        && (end.ends_with('\n') || !earlier.is_empty() && !earlier.contains(is_chinese))
}
