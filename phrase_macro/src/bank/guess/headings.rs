//! The headings of categories, as people type them. One alone may as well be a phrase.

use std::collections::HashMap;

use super::{has_gap, leave_out, names};
use crate::bank::model::{Dialect, Part, Why};
use crate::bank::split::heading::{MAX_HEADING, is_ornament, is_padding};
use crate::bank::split::lines::SourceLine;
use crate::bank::split::marker;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Style {
    /// `FILMS:`, or a banner.
    Adorned,
    Underlined,
    Bold,
    InBrackets,
    /// `Unit 1`, by its first word.
    Numbered(String),
}

pub fn mark(dialect: &mut Dialect, text: &str, lines: &[SourceLine]) {
    let is_underlined = |index: usize| {
        let starts_block =
            |above: &SourceLine| is_rule(above) || has_gap(text, above, &lines[index]);
        lines.get(index + 1).is_some_and(is_rule) && lines[..index].last().is_none_or(starts_block)
    };
    let mut found: HashMap<Style, Vec<usize>> = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let bare = line.text.trim_matches(is_padding);
        if let Some(style) =
            style(bare).or_else(|| is_underlined(index).then_some(Style::Underlined))
            && may_be_heading(line, bare)
        {
            found.entry(style).or_default().push(index);
        }
    }
    for (style, indexes) in found {
        let step = if style == Style::Underlined { 2 } else { 1 };
        let has_rows = |&&index: &&usize| {
            index + step < lines.len() && indexes.binary_search(&(index + step)).is_err()
        };
        let is_telling = match style {
            Style::Bold => {
                lines.iter().filter(|line| line.text.starts_with("**")).count() < lines.len()
            }
            Style::InBrackets => indexes[0] <= 1,
            _ => true,
        };
        if is_telling
            && indexes.iter().filter(has_rows).count() >= 2
            && indexes.len() * 2 <= lines.len()
        {
            for index in indexes {
                let around = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
                let rules: Vec<SourceLine> = around.iter().copied().filter(is_rule).collect();
                leave_out(dialect, &rules, Why::NoWords);
                dialect.parts.insert(lines[index].content, Part::Heading);
            }
        }
    }
}

fn style(bare: &str) -> Option<Style> {
    if bare.ends_with([':', '：']) {
        return Some(Style::Adorned);
    }
    if bare.starts_with(is_ornament) {
        let inside = bare.trim_matches(is_ornament);
        let count = |rest: &str| bare.chars().count() - rest.chars().count();
        let least = count(bare.trim_start_matches(is_ornament))
            .min(count(bare.trim_end_matches(is_ornament)));
        return match least {
            _ if inside.contains("**") => None,
            2 if bare.starts_with("**") => Some(Style::Bold),
            // Not `__init__`.
            2 if inside.starts_with(' ') || !bare.starts_with('_') => Some(Style::Adorned),
            _ => (least > 2).then_some(Style::Adorned),
        };
    }
    if bare.starts_with('[') {
        return (bare.find(']') == Some(bare.len() - 1)).then_some(Style::InBrackets);
    }
    let (word, rest) = bare.split_once(' ')?;
    (rest.starts_with(|first: char| first.is_ascii_digit()) && names::is_category(word))
        .then(|| Style::Numbered(word.to_lowercase()))
}

/// It has words, and is one whole cell, whatever the separator turns out to be.
fn may_be_heading(line: &SourceLine, bare: &str) -> bool {
    bare.len() <= MAX_HEADING
        && bare.contains(char::is_alphanumeric)
        && !bare.contains(['\t', '|', ';', ','])
        && line.text.matches('"').count().is_multiple_of(2)
        && marker::split(bare).is_none()
}

/// `=====`
fn is_rule(line: &SourceLine) -> bool {
    line.text.len() >= 3 && line.text.chars().all(is_ornament)
}
