static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_escape_not_utf8.txt");

fn main() {}
