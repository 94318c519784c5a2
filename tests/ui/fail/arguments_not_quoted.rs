static BANK: &[&str] = phrase_macro::phrase_bank!(PhraseBank.txt);

fn main() {}
