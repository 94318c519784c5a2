//! Runs commands side by side, and sums up their time and memory.

use std::fmt::{self, Display};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub struct Sample {
    seconds: f64,
    /// The peak memory of the largest process, which is the compiler.
    megabytes: f64,
}

pub fn sample(command: &mut Command) -> Sample {
    run(command, true)
}

pub fn sample_failure(command: &mut Command) -> Sample {
    run(command, false)
}

fn run(command: &mut Command, should_succeed: bool) -> Sample {
    command.stdout(Stdio::null());
    let start = Instant::now();
    let usage = command.spawn().expect("cargo is installed").wait4().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(usage.status.success(), should_succeed, "{command:?}");
    #[expect(clippy::cast_precision_loss, reason = "exact up to petabytes")]
    Sample { seconds, megabytes: usage.rusage.maxrss as f64 / 1e6 }
}

/// The median and the quartiles.
#[derive(Clone, Copy)]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let quartile = |number: usize| values[(values.len() - 1) * number / 4];
        Self { low: quartile(1), median: quartile(2), high: quartile(3) }
    }
}

impl Display for Spread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = out.precision().unwrap_or(2);
        write!(out, "{:.digits$} ({:.digits$}–{:.digits$})", self.median, self.low, self.high)
    }
}

pub struct Series(Vec<Sample>);

impl Series {
    pub fn milliseconds(&self) -> Spread {
        Spread::of(self.0.iter().map(|sample| sample.seconds * 1e3))
    }

    pub fn megabytes(&self) -> f64 {
        Spread::of(self.0.iter().map(|sample| sample.megabytes)).median
    }

    /// Divides samples that were taken back to back, so that changes in the machine's load cancel
    /// out.
    pub fn time_ratio(&self, other: &Self) -> Spread {
        Spread::of(self.0.iter().zip(&other.0).map(|(own, other)| own.seconds / other.seconds))
    }
}

impl Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.0} ms, {:.0} MB", self.milliseconds(), self.megabytes())
    }
}

/// Calls `run(contestant, repeat)` for all contestants in rotation. Repeat 0 only warms up.
pub fn side_by_side<const N: usize>(
    repeats: usize,
    run: impl Fn(usize, usize) -> Sample,
) -> [Series; N] {
    let mut all = [(); N].map(|()| Series(Vec::new()));
    for repeat in 0..=repeats {
        for contestant in (0..N).map(|turn| (turn + repeat) % N) {
            let sample = run(contestant, repeat);
            all[contestant].0.extend((repeat > 0).then_some(sample));
        }
    }
    all
}
