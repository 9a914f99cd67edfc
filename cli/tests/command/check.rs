//! `check` passes the references, fails on any changed value, and names the place of a mistake.

use serde_json::{Value, json};

use crate::support::{Folder, Run};

const REFERENCES: [(&str, &str); 3] = [
    (
        "gamygdala-js",
        include_str!("../reference/gamygdala-js.jsonl"),
    ),
    ("standard", include_str!("../reference/standard.jsonl")),
    ("paper", include_str!("../reference/paper.jsonl")),
];

fn check(cases: impl AsRef<[u8]>, rules: &str) -> Run {
    let folder = Folder::new().with("cases.jsonl", cases);
    folder.run(&format!("check cases.jsonl --rules {rules}"))
}

/// A case with an agent `a`, who owns `g`, followed by `steps`.
fn case(steps: &[Value]) -> String {
    let start = [
        json!({"op": "agent", "name": "a"}),
        json!({"op": "goal", "agent": "a", "name": "g", "utility": 0.8}),
    ];
    let steps = [&start, steps].concat();
    json!({"name": "case", "steps": steps}).to_string() + "\n"
}

fn appraise(goals: Value, congruences: Value) -> Value {
    json!({"op": "appraise", "likelihood": 1, "goals": goals, "congruences": congruences})
}

#[test]
fn each_reference_passes_under_the_rules_of_its_name() {
    for (rules, cases) in REFERENCES {
        let summary = format!("{} passed, 0 failed\n", cases.lines().count());
        assert_eq!(check(cases, rules).succeeded(), summary);
        let folder = Folder::new().with(&format!("{rules}.jsonl"), cases);
        assert_eq!(
            folder.run(&format!("check {rules}.jsonl")).succeeded(),
            summary
        );
    }
}

#[test]
fn a_case_may_name_its_own_rules() {
    let cases = REFERENCES[2].1;
    assert_eq!(check(cases, "standard").code, Some(1));
    let named = cases.replace("\"steps\"", "\"rules\":\"paper\",\"version\":1,\"steps\"");
    check(
        format!("\u{FEFF}{}", named.replace('\n', "\r\n\r\n")),
        "standard",
    )
    .succeeded();
}

/// The JSON pointer of every number under `value`.
fn numbers(value: &Value, pointer: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Number(_) => return vec![pointer],
        Value::Array(items) => items
            .iter()
            .enumerate()
            .map(|(at, it)| (at.to_string(), it))
            .collect(),
        Value::Object(members) => members.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let checked = children.into_iter().filter(|(key, _)| key != "tolerance");
    checked
        .flat_map(|(key, child)| numbers(child, format!("{pointer}/{key}")))
        .collect()
}

#[test]
fn changing_any_one_expected_value_fails_its_case() {
    for (rules, cases) in REFERENCES {
        let mut changed_cases = Vec::new();
        for line in cases.lines().take(50) {
            let case: Value = serde_json::from_str(line).unwrap();
            let steps = case["steps"].as_array().unwrap().iter().enumerate();
            let expectations = steps.filter(|(_, step)| step["op"] == "expect");
            for pointer in expectations.flat_map(|(at, step)| numbers(step, format!("/steps/{at}")))
            {
                let mut changed = case.clone();
                let value = changed.pointer_mut(&pointer).unwrap();
                *value =
                    json!(value.as_f64().unwrap() + if rules == "paper" { 0.02 } else { 2e-4 });
                changed_cases.push(changed.to_string());
            }
        }
        let run = check(changed_cases.join("\n"), rules);
        let summary = format!("0 passed, {} failed", changed_cases.len());
        assert_eq!(
            (run.code, run.out.lines().last()),
            (Some(1), Some(&*summary))
        );
    }
}

#[test]
fn a_mismatch_is_named_and_a_missing_emotion_counts_as_zero() {
    let expect = json!({"op": "expect", "agents": {"a": {"emotions": {}}}});
    let run = check(
        case(&[appraise(json!(["g"]), json!([0.5])), expect]),
        "standard",
    );
    let expected = "cases.jsonl: line 1: step 4: \"case\": a.emotions.hope is 0.200000, expected 0\n\
        0 passed, 1 failed\n";
    assert_eq!((run.code, &*run.out), (Some(1), expected));
}

#[test]
fn a_malformed_scenario_names_its_line_and_step() {
    let steps = [
        (json!({"op": "dance"}), "`dance`"),
        (json!({"op": "decay"}), "missing field `seconds`"),
        (json!({"op": "decay", "seconds": "1"}), "expected f64"),
        (
            json!({"op": "expect", "agents": {"a": {"emotion": {}}}}),
            "unknown field `emotion`",
        ),
        (
            json!({"op": "expect", "agents": {"a": {"gained": {"hop": 0}}}}),
            "`hope`",
        ),
        (json!({"op": "expect", "tolerance": -1}), "0 or more"),
        (json!(7), "expected a step"),
    ];
    for (step, cause) in steps {
        check(case(&[]) + &case(&[step]), "standard")
            .refused(&["cases.jsonl: line 2: step 3: ", cause]);
    }
    check("\n{\"name\": \"a\",\n", "standard").refused(&["line 2", "on one line"]);
    check("name,steps\n", "standard").refused(&["line 1", "not JSON"]);
    check("{\"name\":\"a\",\"steps\":[],\"version\":2}", "standard").refused(&["version 2"]);
    check("", "standard").refused(&["no cases"]);
    check(case(&[]), "js").refused(&["`js`"]);
}

#[test]
fn a_repeated_key_cannot_drop_a_check() {
    for (expected, key) in [
        (r#""agents": {"a": {"pad": [9, 9, 9]}, "a": {}}"#, "a"),
        (
            r#""agents": {"a": {"emotions": {"joy": 9, "joy": 0}}}"#,
            "joy",
        ),
        (r#""goals": {"g": 9, "\u0067": 0.5}"#, "g"),
        (
            r#""agents": {"a": {"pad": [9, 9, 9]}}, "agents": {}"#,
            "agents",
        ),
    ] {
        let case = format!(r#"{{"name": "n", "steps": [{{"op": "expect", {expected}}}]}}"#);
        check(case, "standard").refused(&[&format!("step 1: the key \"{key}\" is given twice")]);
    }
}

#[test]
fn what_gamygdala_js_only_complains_of_is_passed_over_there_and_refused_elsewhere() {
    let steps = [
        (json!({"op": "gain", "agent": "a", "gain": -1}), "gain"),
        (json!({"op": "agent", "name": "a"}), "`a`"),
        (
            json!({"op": "relation", "from": "a", "to": "b", "like": 1.5}),
            "1.5",
        ),
        (
            json!({"op": "relation", "from": "a", "to": "nobody", "like": 1}),
            "`nobody`",
        ),
        (
            json!({"op": "goal", "agent": "nobody", "name": "h", "utility": 1}),
            "`nobody`",
        ),
        (
            json!({"op": "remove_goal", "agent": "b", "name": "g"}),
            "`g`",
        ),
        (appraise(json!(["g"]), json!([1, 1])), "2 congruences"),
        (appraise(json!(["unknown"]), json!([1])), "`unknown`"),
    ];
    for (step, cause) in steps {
        let case = case(&[
            json!({"op": "agent", "name": "b"}),
            step,
            appraise(json!(["g"]), json!([0.5])),
            json!({"op": "expect", "agents": {"a": {"gained": {"hope": 0.166667}}}}),
        ]);
        let (lenient, strict) = (check(&case, "gamygdala-js"), check(&case, "standard"));
        for said in [&lenient.errors, &strict.out] {
            assert!(
                said.contains("line 1: step 4") && said.contains(cause),
                "{case}{said}"
            );
        }
        assert_eq!((lenient.code, strict.code), (Some(0), Some(1)));
    }
}
