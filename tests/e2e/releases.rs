//! The binary against what each release made. The reader's own tests compare the banks.

use std::fs;

use crate::support::builder::game;
use crate::support::stdout;

#[test]
fn a_seed_gives_the_order_that_it_gave_in_every_release() {
    let game = game(&fs::read_to_string("tests/releases/orders.txt").unwrap());
    let mut compared = 0;
    for release in fs::read_dir("tests/releases").unwrap().map(Result::unwrap) {
        let Ok(orders) = fs::read_to_string(release.path().join("orders.txt")) else { continue };
        for (seed, order) in orders.split("== ").filter_map(|section| section.split_once('\n')) {
            let screen =
                stdout(&game, &format!("play --strikes 1 --seed {seed}"), "z\n".repeat(20));
            let after_each = screen.split("The answer was:\n").skip(1);
            let answers = after_each.map(|rest| rest.lines().next().unwrap().trim());
            assert_eq!(answers.collect::<Vec<_>>(), order.lines().collect::<Vec<_>>(), "{seed}");
            compared += 1;
        }
    }
    assert!(compared >= 10, "the records are missing");
}

#[test]
fn an_options_file_gives_the_page_that_it_gave_in_every_release() {
    let game = game(&fs::read_to_string("tests/releases/homework.csv").unwrap());
    let mut compared = 0;
    for release in fs::read_dir("tests/releases").unwrap().map(Result::unwrap) {
        let Ok(pages) = fs::read_to_string(release.path().join("options.txt")) else { continue };
        for (name, parts) in pages.split("== ").filter_map(|section| section.split_once('\n')) {
            let page =
                stdout(&game, &format!("page - --options tests/releases/options/{name}"), "");
            for part in parts.lines() {
                let is_there = [',', '\n'].iter().any(|end| page.contains(&format!("{part}{end}")));
                assert!(is_there, "{name}: {part}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 40, "the records are missing");
}
