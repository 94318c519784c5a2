//! Finds what came close to being read another way, as a list does once plain rows are added to it.

use crate::bank::model::{
    Document, Entry, FirstRow, Layout, Recipe, Remark, RemarkKind, Separator,
};
use crate::bank::split::signs::bold_end;
use crate::bank::split::{marker, strings};

const MIN_LINES: usize = 3;
const TAGS: [&str; 20] = [
    "a", "b", "big", "br", "div", "em", "font", "hr", "i", "img", "li", "p", "ruby", "small",
    "span", "strong", "sub", "sup", "u", "ul",
];

pub fn find(document: &Document, entries: &[Entry], recipe: &Recipe) -> Vec<Remark> {
    let mut remarks = markers(entries, recipe);
    if ['<', '['].iter().any(|&sign| document.text.contains(sign)) {
        remarks.extend(each(entries, RemarkKind::Markup, has_markup));
    }
    if recipe.dialect.layout != Layout::Lines || recipe.dialect.first_row != FirstRow::Puzzle {
        return remarks;
    }
    if document.text.contains("**") {
        let bold =
            each(entries, RemarkKind::KeepsBold, |entry| bold_end(entry.phrase.text()).is_some());
        remarks.extend(bold.iter().filter(|_| bold.len() >= MIN_LINES));
    }
    if recipe.dialect.splitter.separator == Separator::None {
        remarks.extend(
            strings::first_of_a_broken_list(&document.text)
                .map(|at| RemarkKind::KeepsQuotes.at(at)),
        );
    }
    if recipe.columns.iter().all(|columns| !columns.are_guessed) {
        remarks.extend(pairs(&document.text, entries));
    }
    remarks
}

fn each(entries: &[Entry], kind: RemarkKind, is_so: impl Fn(&Entry) -> bool) -> Vec<Remark> {
    entries.iter().filter(|entry| is_so(entry)).map(|entry| kind.at(entry.phrase.start())).collect()
}

fn markers(entries: &[Entry], recipe: &Recipe) -> Vec<Remark> {
    let marker = |entry: &Entry| marker::split(entry.phrase.text()).map(|(number, _)| number);
    let is_marked = |entry: &Entry| marker(entry).is_some();
    if recipe.dialect.first_row != FirstRow::Puzzle {
        return each(entries, RemarkKind::StillMarked, is_marked);
    }
    let mut remarks = each(entries, RemarkKind::KeepsMarker, is_marked);
    let count = remarks.len();
    // Two are enough where each stands below a heading.
    let has_headings = entries.iter().take(4).map(is_marked).eq([false, true, false, true]);
    // On every line, numbers that do not even start by counting are dates or the like.
    let numbers: Vec<u64> = entries.iter().take(2).filter_map(|entry| marker(entry)?).collect();
    let are_dates = count == entries.len()
        && matches!(numbers[..], [first, next] if next.checked_sub(1) != Some(first));
    if count < MIN_LINES && !has_headings || are_dates {
        return Vec::new();
    }
    if count * 4 >= entries.len() * 3 {
        remarks.extend(each(entries, RemarkKind::Unmarked, |entry| !is_marked(entry)));
    }
    remarks
}

fn has_markup(entry: &Entry) -> bool {
    let is_tag = |after: &str| {
        let name = after.trim_start_matches('/').split(['>', ' ', '/']).next().unwrap_or("");
        after.contains('>') && TAGS.iter().any(|tag| name.eq_ignore_ascii_case(tag))
    };
    let is_link =
        |after: &str| after.split_once("](").is_some_and(|(_, address)| address.contains(')'));
    [Some(&entry.phrase), entry.clue.as_ref(), entry.category.as_ref()].into_iter().flatten().any(
        |field| {
            field.text().split('<').skip(1).any(is_tag)
                || field.text().split('[').skip(1).any(is_link)
        },
    )
}

/// A word on one line and its meaning on the next is how some flash cards are copied.
fn pairs(text: &str, entries: &[Entry]) -> Option<Remark> {
    let has_blank_line = |pair: &[Entry]| {
        let between = text.get(pair[0].row.start()..pair[1].row.start()).unwrap_or("");
        between.rsplit('\n').skip(1).any(|line| line.trim().is_empty())
    };
    let mut gaps = entries.windows(2).map(has_blank_line).enumerate();
    let are_pairs = entries.len() >= 4
        && entries.len().is_multiple_of(2)
        && gaps.all(|(index, is_gap)| is_gap == (index % 2 == 1));
    are_pairs.then(|| RemarkKind::Pairs.at(entries[0].row.start()))
}
