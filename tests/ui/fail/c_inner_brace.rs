static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_inner_brace.txt");

fn main() {}
