static BANK: &[&str] = phrase_macro::phrase_bank!("banks/dash_bullet.txt");

fn main() {}
