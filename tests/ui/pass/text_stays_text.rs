fn main() {
    let bank = phrase_macro::phrase_bank!("banks/code.tsv");
    assert_eq!(bank, [r##"x"); panic!("{}", r#"\n"#); //"##]);
    assert_eq!(phrase_macro::phrase_clues!("banks/code.tsv"), [Some(r#"\u{41} '"\"#)]);
}
