static CLUES: &[Option<&str>] = phrase_macro::phrase_clues!("banks/dash.txt");

fn main() {}
