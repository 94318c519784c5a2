//! One phrase on each line.

use super::unsplit;
use crate::bank::model::{Form, Table};
use crate::bank::split::lines::Lines;

pub fn read(lines: Lines) -> Table {
    let doubt = unsplit::doubt(&lines);
    let mut table = lines.into_list(Form::List);
    table.reading.doubt = doubt;
    table
}
