static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_curly_quote.txt");

fn main() {}
