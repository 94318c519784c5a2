static BANK: &[&str] = phrase_macro::phrase_bank!("/no/such/bank.txt");

fn main() {}
