use super::*;

fn rules(distinct: &str) -> Rules {
    Rules::new(&characters(distinct).map(String::from).collect::<Vec<_>>())
}

/// `pairs` is a space-separated list of `guess:character`.
#[track_caller]
fn assert_finds(rules: &Rules, pairs: &str, expected: bool) {
    for pair in pairs.split(' ') {
        let (guess, character) = pair.split_once(':').unwrap();
        assert_eq!(rules.keys(character).contains(&rules.key(guess)), expected, "{pair}");
    }
}

#[test]
fn a_guess_finds_its_letter_in_every_form() {
    let both_ways = "e:E e:é e:e\u{301} n:Ñ i:İ I:ı α:ά Α:ᾳ o:ø O:œ l:Ł d:đ d:Ð h:Ħ t:Þ s:ß S:ẞ a:Æ a:ǽ \
                     σ:ς Σ:ς t:Ｔ й:Й й:и\u{306} а:а\u{301} が:か\u{3099} 한:\u{1112}\u{1161}\u{11AB} \
                     ی:ی\u{200C} ❤:❤\u{FE0F} ?:？ ':’ ':ʻ \":“ מ:ם ש:שָׁ ا:أ ا:إ ا:آ ي:ى ي:ی ك:ک ك:كَ";
    assert_finds(&rules(""), both_ways, true);
    for pair in both_ways.split(' ') {
        let (guess, character) = pair.split_once(':').unwrap();
        assert_finds(&rules(""), &format!("{character}:{guess}"), true);
    }
    let parts = "f:ﬁ i:ﬁ e:œ e:æ ا:ﻻ क:कि ि:कि त:स्ते ्:स्ते क्ष:क्षा \u{95B}:ज\u{93C}ि ொ:கொ ้:น้ำ ำ:น้ำ \
                 ㅎ:한 ㅏ:한 ㄴ:한 ㅗ:과 ㅘ:과 ㄱ:닭 ء:أ ء:إ ء:ؤ ء:ئ ء:ﻷ ء:ي\u{654}";
    assert_finds(&rules(""), parts, true);
}

#[test]
fn a_guess_finds_no_other_letter() {
    let pairs = "и:й е:ё か:が कि:क कि:किं 하:한 한:ㅎ ㄱ:까 a:а a:α =:≠ a:b o:º i:ℹ\u{FE0F} ه:ة ء:ا ء:آ أ:ء";
    assert_finds(&rules(""), pairs, false);
}

#[test]
fn distinct_letters_are_letters_of_their_own() {
    assert_finds(&rules("ÑæĂ"), "n:ñ ñ:n a:æ e:æ æ:a a:ặ", false);
    assert_finds(&rules("ÑæĂ"), "ñ:Ñ ñ:n\u{303} e:é n:ń ă:Ặ", true);
    assert_finds(&rules("أ"), "ء:أ", false);
    assert_finds(&rules("ıİ"), "ı:I I:ı i:İ İ:i", true);
    assert_finds(&rules("ıİ"), "i:I i:ı ı:İ", false);
    assert!(
        rules("").solves("el ano", &["el año".into()], 1)
            && !rules("ñ").solves("el ano", &["el año".into()], 1)
    );
    assert!(!rules("ß").solves("Masse", &["Maße".into()], 1));
}

#[test]
fn a_solution_may_spell_a_letter_out() {
    for (entry, phrase, expected) in [
        ("STRASSE", "Straße", true),
        ("Straße", "Strasse", true),
        ("masstab", "Maßstab", true),
        ("coeur, aeg", "cœur æg", true),
        ("fish", "ﬁsh", true),
        ("schoene Uebung, Baer", "schöne U\u{308}bung, Bär", true),
        ("Pöt", "Poet", false),
        ("naieve", "naïve", false),
        ("catcat", "cat", false),
        ("fsh", "ﬁsh", false),
        ("Strassse", "Straße", false),
        ("Stras", "Straße", false),
    ] {
        assert_eq!(rules("").solves(entry, &[phrase.into()], 1), expected, "{entry}");
    }
    assert!(!rules("").solves(&"s".repeat(161), &["ß".repeat(80)], 1));
}

#[test]
fn letters_are_of_any_script_and_symbols_are_not() {
    let text = "a1 é!猫_ж😀²ʻʼـºªµℹ\u{FE0F}\u{1160}";
    assert_eq!(characters(text).filter(|part| is_letter(part)).collect::<String>(), "aé猫ж");
}

#[test]
fn a_label_is_one_letter() {
    assert_eq!(
        ["é", "ß", "猫", "ि", "ა"].map(|part| rules("").label(part)),
        ["É", "ß", "猫", "◌ि", "ა"]
    );
    assert_eq!(["i", "ı"].map(|part| rules("ı").label(part)), ["İ", "I"]);
}

#[test]
fn every_letter_is_found_by_itself_and_by_each_of_its_keys() {
    let rules = rules("");
    let all = ('\0'..'\u{3500}').chain('\u{A000}'..'\u{AD00}').chain('\u{F900}'..'\u{12000}');
    for letter in all.map(String::from).filter(|part| is_letter(part)) {
        let keys = rules.keys(&letter);
        assert!(keys.contains(&rules.key(&letter)), "{letter}");
        assert!(is_key(&keys[0]) && rules.key(&keys[0]) == keys[0], "{letter} {keys:?}");
    }
}
