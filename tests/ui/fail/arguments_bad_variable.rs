static BANK: &[&str] = phrase_macro::phrase_bank!("banks/sound.csv", env = "A=B");

fn main() {}
