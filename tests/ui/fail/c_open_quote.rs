static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_open_quote.txt");

fn main() {}
