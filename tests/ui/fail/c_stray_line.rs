static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_stray_line.txt");

fn main() {}
