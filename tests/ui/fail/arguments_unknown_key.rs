static BANK: &[&str] = phrase_macro::phrase_bank!("banks/sound.csv", var = "BANK");

fn main() {}
