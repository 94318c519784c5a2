//! Finds a file's settings, and removes the lines that `# leave out:` names.

use std::borrow::Cow;

use super::model::{MAX_SETTINGS, Setting, Settings};
use super::split::c;
use super::split::lines::Lines;

/// How many lines, other than comments, may precede a setting: enough for titles, Anki's `#` lines
/// and a header.
const MAX_LINES_ABOVE_A_SETTING: usize = 24;

/// Gives two sets: the settings above any other text, and all settings near the top of the file.
/// Both start with the `pasted` ones. A C declaration has no settings.
pub fn find(text: &str, pasted: &[Setting]) -> (Settings, Settings) {
    let mut all: Vec<_> = pasted.iter().map(|setting| (0, setting.clone())).collect();
    let (mut lines, mut other_lines, mut at_top) = (Lines::new(text), 0, all.len());
    while other_lines <= MAX_LINES_ABOVE_A_SETTING
        && all.len() <= MAX_SETTINGS
        && let Some((line, is_comment)) = lines.next_of_any_kind()
    {
        match Setting::parse(line.text) {
            Some(setting) if all.iter().any(|(_, earlier)| *earlier == setting) => {}
            Some(setting) => all.push((line.content, setting)),
            None => other_lines += usize::from(!is_comment),
        }
        if other_lines == 0 {
            at_top = all.len();
        }
    }
    let at_top = Settings { lines: all[..at_top].to_vec() };
    if !all.is_empty() && !at_top.has(&Setting::AsTyped) && c::is_declaration(text) {
        return Default::default();
    }
    (at_top, Settings { lines: all })
}

/// Overwrites each line that is to be left out with spaces, so that every offset stays true.
pub fn without_left_out_lines<'a>(text: &'a str, settings: &Settings) -> Cow<'a, str> {
    let shapes: Vec<_> = settings.left_out_shapes().collect();
    let mut kept = Cow::Borrowed(text);
    if shapes.is_empty() {
        return kept;
    }
    for line in Lines::new(text).filter(|line| shapes.iter().any(|shape| shape.fits(line.text))) {
        kept.to_mut().replace_range(line.start..line.end, &" ".repeat(line.end - line.start));
    }
    kept
}
