#![deny(warnings)]
#![forbid(unsafe_code)]

use phrase_macro::{phrase_bank, phrase_clues};

const IN_CONST: &[&str] = phrase_bank!("banks/valid.csv");
static IN_STATIC: &[&str] = phrase_bank!("banks/valid.csv", env = "A_VARIABLE_THAT_IS_UNSET",);
static CLUES: [Option<&str>; IN_CONST.len()] = [phrase_clues!("banks/valid.csv")[0], None];

macro_rules! bank {
    ($path:expr, $variable:literal) => {
        phrase_bank!($path, env = $variable)
    };
}

fn main() {
    let in_let: &'static [&'static str] = phrase_bank!(r"banks/valid.csv",);
    for bank in [IN_CONST, IN_STATIC, in_let, bank!("banks/valid.csv", "UNSET_TOO")] {
        assert_eq!(bank, ["Top dog", "Copycat"]);
    }
    assert_eq!(CLUES[0], Some("A well-paid boss"));
    assert_eq!(phrase_bank!("banks/eighty.txt")[0].len(), 80);
    assert_eq!(phrase_clues!("banks/eighty.txt"), [None]);
}
