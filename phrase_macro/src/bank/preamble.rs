//! What stands around a bank of any layout: a code fence, and the settings.
//!
//! Once read, such lines are overwritten with empty comments, which keeps every offset.

use std::iter;
use std::ops::Range;

use super::model::{Document, MAX_TITLES, Remark, RemarkKind, Setting, Settings};
use super::split::heading;
use super::split::lines::{Lines, SourceLine, is_code_fence};

/// This leaves room for titles, Anki's lines and a header. A lower setting is below a phrase.
const MAX_LINES_ABOVE_A_SETTING: usize = 24;

/// Removes the fence that comes along from a chat or a README, and the few words outside it.
pub fn without_fence(document: &Document) -> (Document, Vec<Remark>) {
    let outside = outside_fence(&document.text).unwrap_or_default();
    let kind = |line: &SourceLine| {
        if is_code_fence(line.text) { RemarkKind::Fence } else { RemarkKind::Outside }
    };
    let remarks = outside.iter().map(|line| kind(line).at(line.content)).collect();
    (without(document, outside.iter().map(|line| line.content..line.end)), remarks)
}

fn outside_fence(text: &str) -> Option<Vec<SourceLine<'_>>> {
    let lines = Lines::new(text).filter(|line| heading::marked(*line).is_none());
    let open = lines.clone().take(MAX_TITLES + 1).position(|line| is_code_fence(line.text))?;
    let lines: Vec<SourceLine> = lines.collect();
    let close = lines.iter().rposition(|line| is_code_fence(line.text))?;
    let is_around = close > open + 1 && lines.len() - close <= MAX_TITLES + 1;
    is_around.then(|| [&lines[..=open], &lines[close..]].concat())
}

/// Finds the settings near the top, and the first line that is no setting and no comment.
pub fn settings(text: &str) -> (Settings, usize) {
    let (mut lines, mut settings, mut others) = (Lines::new(text), Vec::new(), Vec::new());
    while others.len() <= MAX_LINES_ABOVE_A_SETTING
        && let Some((line, is_comment)) = lines.next_of_any_kind()
    {
        match Setting::parse(line.text) {
            Some(setting) => settings.push((line.content..line.end, setting)),
            None if is_comment => {}
            None => others.push(line.content),
        }
    }
    (Settings(settings), others.first().copied().unwrap_or(text.len()))
}

pub fn without_settings(document: &Document, settings: &Settings) -> Document {
    without(document, settings.0.iter().map(|(line, _)| line.clone()))
}

fn without(document: &Document, lines: impl Iterator<Item = Range<usize>>) -> Document {
    let mut document = document.clone();
    for line in lines {
        let comment: String = iter::once('#').chain(iter::repeat(' ')).take(line.len()).collect();
        document.text.replace_range(line, &comment);
    }
    document
}
