static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_extra_comma.txt");

fn main() {}
