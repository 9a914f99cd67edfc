//! A report is written whole or not at all, stays small, and loses no belief or peak.
//! The page itself is tested in a browser, in `report/test`.

use std::fmt::Write;
use std::fs;

use serde_json::Value;
use thymos_core::Emotion;

use crate::support::{Folder, MATCH, felt};

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// Rounds of 600 rows in which both sides are hit and the given events come round in turn.
fn long_log(rows: usize, events: &[String]) -> String {
    let mut log = String::from("round,time,npc_health,opponent_health,attack,time_limit,event\n");
    for row in 0..rows {
        let (round, frame) = (row / 600, row % 600);
        let (npc, opponent) = (100 - frame / 41 * (3 + round % 4), 100 - frame / 53 * 8);
        let attack = ["landed", "", "missed", ""][row / 7 % 4];
        let (time, event) = (frame as f64 / 20.0, &events[row % events.len()]);
        writeln!(log, "{round},{time},{npc},{opponent},{attack},30,{event}").unwrap();
    }
    log
}

#[test]
fn a_failed_run_leaves_the_old_report_and_a_good_one_replaces_it() {
    let bad = "time,npc_health,opponent_health\n0,9,9\n9999,9,9\n";
    let folder = Folder::new().with("bad.csv", bad).with("out.html", "");
    folder
        .run("fight --report out.html --profile thesis")
        .succeeded();
    let old = folder.read("out.html");
    folder
        .run("fight bad.csv --report out.html")
        .refused(&["line 3"]);
    folder
        .run("fight --report out.html --compare nobody")
        .refused(&["nobody"]);
    assert_eq!(folder.read("out.html"), old);

    folder.run("fight --report out.html").succeeded();
    let new = folder.read("out.html");
    assert!(new != old && new.ends_with("</html>\n"));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn a_report_goes_nowhere_that_it_should_not() {
    let folder = Folder::new().with("log.txt", MATCH).with("log.csv", MATCH);
    folder
        .run("fight log.txt --report ./log.txt")
        .refused(&["would overwrite"]);
    folder
        .run("fight --report log.csv")
        .refused(&["would overwrite"]);
    assert!(folder.read("log.txt") == MATCH && folder.read("log.csv") == MATCH);
    folder
        .run("fight --report no/out.html")
        .refused(&["no/out.html", "folder does not exist"]);
}

#[test]
fn only_a_report_is_ever_replaced() {
    let page = "<!doctype html>\n<title>Thymos notes</title>";
    let quoting = "<title>Thymos match report</title>\ntime,npc_health,opponent_health";
    for (name, content) in [
        ("a.tsv", MATCH),
        ("boss.toml", "#"),
        ("mine.html", page),
        ("b", quoting),
    ] {
        let folder = Folder::new().with(name, content);
        folder
            .run(&format!("fight --report {name}"))
            .refused(&[name, "is not a report"]);
        assert_eq!(folder.read(name), content);
    }
}

#[test]
fn thinning_keeps_every_belief_and_every_peak() {
    let folder = Folder::new().with("log.csv", long_log(20_000, &[String::new()]));
    let rows = folder.run("fight log.csv --json --report out.html").rows();
    let data = data_of(&folder.read("out.html"));
    let minds: Vec<_> = items(&data["moments"]).map(|it| &it["minds"][0]).collect();
    assert!(minds.len() < rows.len() / 4);

    let raised = minds.iter().flat_map(|mind| items(&mind["raised"]));
    let counted: u64 = raised.map(|pair| pair[1].as_u64().unwrap()).sum();
    assert_eq!(
        counted as usize,
        rows.iter().flat_map(|row| items(&row["beliefs"])).count()
    );

    for (slot, emotion) in Emotion::ALL.iter().enumerate() {
        let peak = rows
            .iter()
            .map(|row| felt(row, emotion.name()))
            .fold(0.0, f64::max);
        let drawn = minds.iter().map(|mind| {
            let span = items(&mind["spans"]).find(|span| span[0] == slot);
            span.map_or(&mind["values"][slot], |span| &span[2])
                .as_f64()
                .unwrap()
                / 1000.0
        });
        assert!(
            (drawn.fold(0.0, f64::max) - peak).abs() <= 0.02,
            "{emotion}"
        );
    }
}

#[test]
fn a_profile_with_many_beliefs_still_fits_the_page() {
    let events: Vec<_> = (0..60).map(|number| format!("move-{number}")).collect();
    let felt = Emotion::ALL
        .iter()
        .map(|emotion| format!("{emotion} = 0.002"));
    let felt = felt.collect::<Vec<_>>().join(", ");
    let mut profile = String::from("extends = \"default\"\n");
    for event in &events {
        writeln!(profile, "[beliefs.{event}]\nemotions = {{ {felt} }}").unwrap();
    }
    let folder = Folder::new()
        .with("log.csv", long_log(4_000, &events))
        .with("p.thymos", profile);
    folder
        .run("fight log.csv --profile p.thymos --report out.html")
        .succeeded();
    let page = folder.read("out.html");
    let moments = items(&data_of(&page)["moments"]).count();
    assert!(
        page.len() < 5_000_000 && (100..1_500).contains(&moments),
        "{moments}"
    );
}
