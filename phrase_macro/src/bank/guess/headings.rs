//! The headings of categories, as people type them. One alone may as well be a phrase.

use std::collections::HashMap;

use super::{has_gap, leave_out, names};
use crate::bank::model::{Dialect, Part, RemarkKind};
use crate::bank::split::heading::{MAX_HEADING, is_ornament, is_padding};
use crate::bank::split::lines::SourceLine;
use crate::bank::split::marker;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Style {
    /// The line is like `FILMS:`, or is a banner.
    Adorned,
    Underlined,
    Bold,
    InBrackets,
    /// The line is like `Unit 1`, and this is its first word.
    Numbered(String),
}

pub fn mark(dialect: &mut Dialect, text: &str, lines: &[SourceLine]) {
    let is_underlined = |index: usize| {
        let starts_block =
            |above: &SourceLine| is_rule(above) || has_gap(text, above, &lines[index]);
        lines.get(index + 1).is_some_and(is_rule) && lines[..index].last().is_none_or(starts_block)
    };
    let mut found: HashMap<Style, Vec<usize>> = HashMap::new();
    let mut look_alikes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let bare = line.text.trim_matches(is_padding);
        let Some(style) = style(bare).or_else(|| is_underlined(index).then_some(Style::Underlined))
        else {
            continue;
        };
        if may_be_heading(line, bare) {
            found.entry(style).or_default().push(index);
        } else if bare.contains(char::is_alphanumeric) && marker::split(bare).is_none() {
            look_alikes.push((style, line.content));
        }
    }
    let above_dividers = take_lines_above_dividers(&mut found, text, lines);
    dialect
        .near_misses
        .extend(above_dividers.iter().map(|line| RemarkKind::AboveDivider.at(line.content)));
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
        let head_rows = is_telling && indexes.iter().filter(has_rows).count() >= 2;
        let are_headings = head_rows && indexes.len() * 2 <= lines.len();
        let alike =
            look_alikes.iter().filter(|(other, _)| *other == style).map(|&(_, offset)| offset);
        let alike = alike.filter(|_| are_headings || matches!(style, Style::Numbered(_)));
        let too_many = indexes
            .iter()
            .map(|&index| lines[index].content)
            .filter(|_| head_rows && !are_headings);
        dialect
            .near_misses
            .extend(alike.chain(too_many).map(|offset| RemarkKind::LikeHeading.at(offset)));
        if are_headings {
            for index in indexes {
                let around = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
                let rules: Vec<SourceLine> = around.iter().copied().filter(is_rule).collect();
                leave_out(dialect, &rules, RemarkKind::NoWords);
                dialect.parts.insert(lines[index].content, Part::Heading);
            }
        }
    }
}

/// Says whether the line is like `Week 5`.
pub fn is_numbered(line: &str) -> bool {
    matches!(style(line), Some(Style::Numbered(_)))
}

/// With a blank line between them, a rule underlines a line only if such lines start the file.
/// Otherwise it divides two blocks. Gives the lines for which nothing else shows that.
fn take_lines_above_dividers<'a>(
    found: &mut HashMap<Style, Vec<usize>>,
    text: &str,
    lines: &[SourceLine<'a>],
) -> Vec<SourceLine<'a>> {
    let Some(mut underlined) = found.remove(&Style::Underlined) else { return Vec::new() };
    let follows_heading = |index: usize| {
        text[..lines[index].start].trim_end().lines().next_back().is_some_and(|above| {
            above.starts_with("## ") || style(above.trim_matches(is_padding)).is_some()
        })
    };
    let (first, is_spaced) =
        (underlined[0], |index: usize| has_gap(text, &lines[index], &lines[index + 1]));
    let starts_the_file = first <= 1 && !follows_heading(first);
    let is_divided =
        |index: &mut usize| !(starts_the_file && is_spaced(first)) && is_spaced(*index);
    let divided: Vec<usize> = underlined.extract_if(.., is_divided).collect();
    let is_unclear = found.is_empty() && divided.len() + underlined.len() > 1;
    if !underlined.is_empty() {
        found.insert(Style::Underlined, underlined);
    }
    divided.into_iter().filter(|_| is_unclear).map(|index| lines[index]).collect()
}

/// A rule below the first line is no puzzle. This comes last, so that it sways no other guess.
pub fn leave_out_dividers(dialect: &mut Dialect, lines: &[SourceLine]) {
    let is_divider = |line: &&SourceLine| {
        let cell = SourceLine { text: line.text.trim_end_matches([',', ';', '\t']), ..**line };
        line.text.starts_with(is_ornament)
            && is_rule(&cell)
            && !dialect.parts.contains_key(&line.content)
    };
    let dividers: Vec<SourceLine> = lines.iter().skip(1).filter(is_divider).copied().collect();
    leave_out(dialect, &dividers, RemarkKind::NoWords);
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

/// A heading has words, and is one whole cell, whatever the separator turns out to be.
fn may_be_heading(line: &SourceLine, bare: &str) -> bool {
    bare.len() <= MAX_HEADING
        && bare.contains(char::is_alphanumeric)
        && !bare.contains(['\t', '|', ';', ','])
        && line.text.matches('"').count().is_multiple_of(2)
        && marker::split(bare).is_none()
}

/// Whether the line is drawn, such as `=====`.
fn is_rule(line: &SourceLine) -> bool {
    line.text.len() >= 3 && line.text.chars().all(is_ornament)
}
