static BANK: &[&str] = phrase_macro::phrase_bank!("banks/sound.csv", env = "BANK", 3);

fn main() {}
