static BANK: &[&str] = phrase_macro::phrase_bank!("banks/open_comment.txt");

fn main() {}
