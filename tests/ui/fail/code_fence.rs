static BANK: &[&str] = phrase_macro::phrase_bank!("banks/code_fence.txt");

fn main() {}
