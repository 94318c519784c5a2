static BANK: &[&str] = phrase_macro::phrase_bank!("banks/invisible_line_break.csv");

fn main() {}
