//! Expands the choices within one answer: `el/la vecino/-a` gives `el vecino` and `la vecina`.

use super::endings::second_form;
use super::tokens::{Answer, Kind, Token, split, text_of, words_of};
use super::words::{
    has_gender, is_article, is_placeholder, is_separable, is_small, surely_written_out,
};

/// The choices for one space-separated word, such as `el/la`. `None` is a choice whose spelling is
/// uncertain.
type Choices = Vec<Option<Answer>>;

/// Combines choices by position: all the first ones, then all the second ones. A noun after a fixed
/// gendered article keeps its first form. If no combination is certain, gives the alternative as
/// written.
pub fn readings(alternative: &[Token], is_last: bool) -> Vec<Answer> {
    let runs = split(alternative, Kind::Space);
    let places: Vec<Choices> = (0..runs.len()).map(|at| choices(&runs, at)).collect();
    let first_choice = places.iter().position(|choices| choices.len() > 1).unwrap_or(0);
    let is_word = |run: &[Token], test: fn(&str) -> bool| words_of(run).into_iter().any(test);
    let has_later_ones = !runs[..first_choice].iter().any(|run| is_word(run, has_gender))
        && (is_last || runs.len() == 1 || !is_word(runs[first_choice], is_article));
    let counts = places.iter().map(Vec::len).filter(|&count| count > 1);
    let count = if has_later_ones && counts.clone().min() == counts.clone().max() {
        counts.max().unwrap_or(1)
    } else {
        1
    };
    let space = Token::new(" ", Kind::Space);
    let reading = |index: usize| {
        let chosen = places.iter().map(|choices| choices[index.min(choices.len() - 1)].clone());
        Some(chosen.collect::<Option<Vec<Answer>>>()?.join(&space))
    };
    let sure: Vec<Answer> = (0..count).filter_map(reading).collect();
    let all = if sure.is_empty() { vec![alternative.to_vec()] } else { sure };
    all.iter().flat_map(|answer| with_placeholders(answer)).collect()
}

fn choices(runs: &[&[Token]], at: usize) -> Choices {
    let run = runs[at];
    let sides = split(run, Kind::Slash);
    let words = words_of(run);
    match (&sides[..], &words[..]) {
        ([] | [_], _) => with_ending(run),
        _ if words.iter().any(|word| word.ends_with('-')) => vec![None],
        _ if words.iter().all(|word| is_placeholder(word)) => {
            vec![Some(vec![Token::new(&text_of(run), Kind::Form)])]
        }
        _ if words.iter().all(|word| is_small(word)) => {
            sides.iter().map(|side| Some(side.to_vec())).collect()
        }
        (_, [prefix, verb]) if is_separable(prefix) && !is_separable(verb) && verb.len() > 3 => {
            vec![verb.ends_with('n').then(|| vec![Token::new(&words.concat(), Kind::Word)])]
        }
        // In `turn left/right` and `cinema/movie theater`, the single word may replace one word or
        // all the others, so only the longer reading is certain.
        _ if at > 0 && at + 1 == runs.len() => vec![Some(sides[0].to_vec()), None],
        _ if at == 0 && runs.len() > 1 => vec![sides.last().map(|side| side.to_vec())],
        _ => vec![None],
    }
}

/// Gives the word without its endings, and its second form if that is certain: `amigo` and `amiga`.
fn with_ending(run: &[Token]) -> Choices {
    let Some(at) = run.iter().position(|token| token.kind == Kind::Ending) else {
        return vec![Some(run.to_vec())];
    };
    let (word, endings) = run.split_at(at);
    let second = match (word, endings) {
        ([start @ .., stem], [ending]) => second_form(&stem.text, &ending.text)
            .map(|form| [start, &[Token::new(&form, Kind::Word)]].concat()),
        _ => None,
    };
    vec![Some(word.to_vec()), second]
}

/// Makes placeholders such as `sb` optional, and adds variants that spell them out. Several
/// placeholders are combined by position.
fn with_placeholders(answer: &[Token]) -> Vec<Answer> {
    let spellings = |token: &Token| {
        let sides: Vec<&str> = token.text.split('/').map(str::trim).collect();
        if !sides.iter().all(|side| is_placeholder(side)) {
            return vec![token.clone()];
        }
        let long = sides.iter().flat_map(|side| surely_written_out(side)).copied();
        let alone = sides.iter().copied().filter(|_| sides.len() > 1);
        let all = [token.text.as_str()].into_iter().chain(long).chain(alone);
        all.map(|text| Token::new(text, Kind::Form)).collect()
    };
    let places: Vec<Answer> = answer.iter().map(spellings).collect();
    let count = places.iter().map(Vec::len).max().unwrap_or(0);
    let spelled = |index: usize| {
        places.iter().map(|choices| choices[index.min(choices.len() - 1)].clone()).collect()
    };
    (0..count).map(spelled).collect()
}
