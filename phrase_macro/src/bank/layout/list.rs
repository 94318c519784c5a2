//! One phrase on each line.

use super::unsplit;
use crate::bank::model::{Form, Row, Table};
use crate::bank::split::lines::Lines;

pub fn read(lines: Lines) -> Table {
    let doubt = unsplit::doubt(&lines);
    let mut table = lines.into_table(|line| (Ok(Row::of([line.field()])), line.end));
    (table.reading.form, table.reading.doubt) = (Form::List, doubt);
    table
}
