//! The figures that need no peer: growth with the population, memory, spikes and start-up.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};

use super::{duration, median, program};
use crate::cargo::HostBuild;
use crate::process::CommandExt;

pub(super) struct Figures {
    /// Each measure's sizes and values, smallest first.
    series: BTreeMap<String, Vec<(f64, f64)>>,
    startup: f64,
}

pub(super) fn measure(host: &HostBuild, programs: &Path) -> Result<Figures> {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for line in program(host, &programs.join("scaling")).read()?.lines() {
        let [measure, size, value] = line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("scaling.c printed `{line}`");
        };
        series
            .entry(measure.to_owned())
            .or_default()
            .push((size.parse()?, value.parse()?));
    }
    let start = |_| {
        Ok(program(host, &programs.join("startup"))
            .arg(host.library())
            .read()?
            .trim()
            .parse()?)
    };
    let startup = median((0..21).map(start).collect::<Result<_>>()?);
    Ok(Figures { series, startup })
}

impl Figures {
    pub(super) fn series(&self, measure: &str) -> &[(f64, f64)] {
        &self.series[measure]
    }

    fn largest(&self, measure: &str) -> f64 {
        self.series(measure)
            .last()
            .map_or(f64::NAN, |&(_, value)| value)
    }

    pub(super) fn print(&self) {
        let pass = self.largest("plain_pass");
        println!(
            "Frame of 1,000,000 agents (a plain pass over their emotions: {})",
            duration(pass)
        );
        for (measure, label) in [
            ("frame_22_felt", "all 22 emotions felt"),
            ("frame_2_felt", "two emotions felt"),
        ] {
            let time = self.largest(measure);
            println!(
                "  {label}: {}, {:.2}x the pass",
                duration(time),
                time / pass
            );
        }
        for (measure, label) in [
            ("belief_in_order", "A belief, by agents visited in id order"),
            ("belief_at_random", "A belief, by agents visited at random"),
            ("per_owner", "Each owner of a goal, by owners"),
            ("per_watcher", "Each watcher of an owner, by watchers"),
            (
                "per_hearer_of_deed",
                "With memory, each who sees or is told of a deed, by population",
            ),
        ] {
            let series = self.series(measure);
            let cells: Vec<_> = series
                .iter()
                .map(|&(size, time)| format!("{size}: {}", duration(time)))
                .collect();
            println!(
                "{label}\n  {}; {:.2}x from first to last",
                cells.join(", "),
                self.largest(measure) / series[0].1
            );
        }
        println!(
            "An agent with 5 goals of its own: {:.0} bytes if reserved, {:.0} if grown by doubling",
            self.largest("bytes_reserved"),
            self.largest("bytes_grown")
        );
        println!(
            "Frame of 5,000 agents with 100 beliefs: median {}, 99.9th percentile {}",
            duration(self.largest("busy_frame_median")),
            duration(self.largest("busy_frame_99.9"))
        );
        println!(
            "Load the library and create a fighter: {}",
            duration(self.startup)
        );
    }
}
