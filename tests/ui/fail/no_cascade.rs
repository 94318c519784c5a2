use phrase_macro::{phrase_bank, phrase_clues};

const BANK: &[&str] = phrase_bank!("banks/dash.txt");
const CLUES: &[Option<&str>] = phrase_clues!("banks/dash.txt", quiet);
const FIRST: &str = BANK[0];
const _: () = assert!(BANK.len() == 2);

fn main() {
    let lengths: Vec<usize> = BANK.iter().map(|phrase| phrase.len()).collect();
    println!("{FIRST} {lengths:?} {:?}", CLUES.first());
}
