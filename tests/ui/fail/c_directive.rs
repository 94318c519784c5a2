static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_directive.txt");

fn main() {}
