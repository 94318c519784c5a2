//! The comments of C, which lists and tables may have too.

use super::line_end;
use crate::bank::model::{Fault, RemarkKind, Sheet, Wording};

const NEVER_CLOSED: Wording = ("this comment is never closed", "Put */ where the comment ends.");

/// Holds the offsets of comments that may have swallowed phrases.
#[derive(Clone, Copy, Default)]
pub struct Troubles {
    /// This comment is never closed.
    pub open: Option<usize>,
    /// This is the first comment that holds another `/*`.
    nested: Option<usize>,
}

impl Troubles {
    /// `origin` leads from the text that was scanned to the file.
    pub fn report(self, sheet: &mut Sheet, origin: impl Fn(usize) -> usize) {
        sheet.faults.extend(self.open.map(|start| Fault::of_layout(origin(start), NEVER_CLOSED)));
        sheet.remarks.extend(self.nested.map(|start| RemarkKind::NestedComment.at(origin(start))));
    }
}

/// Finds the end of the comment that starts at `start`, if one does.
pub fn skip(text: &str, start: usize, troubles: &mut Troubles) -> Option<usize> {
    if text[start..].starts_with("//") {
        return Some(line_end(text, start));
    }
    let Some((inside, after)) = text[start..].strip_prefix("/*")?.split_once("*/") else {
        troubles.open = Some(start);
        return Some(text.len());
    };
    let end = text.len() - after.len();
    if inside.contains("/*") {
        troubles.nested.get_or_insert(start);
    }
    Some(end)
}
