static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_text_after_end.txt");

fn main() {}
