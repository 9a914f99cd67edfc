//! A library offers the functions of `thymos.h`, and nothing else.

pub(super) fn export_problems(exports: &[String], functions: &[String]) -> Vec<String> {
    let extra = exports.iter().filter(|name| !functions.contains(name));
    let missing = functions.iter().filter(|name| !exports.contains(name));
    let extra = extra.map(|name| format!("exports {name}"));
    extra
        .chain(missing.map(|name| format!("lacks {name}")))
        .collect()
}
