//! Nothing in `thymos.h` is left out of `thymos.hpp`: each function and constant is wrapped, and
//! each struct keeps its fields in order. `cargo xtask test cpp` checks that a test reaches each
//! function, from the symbols that the compiled tests import.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use thymos_abi_model::Abi;

/// The code of a file, or of the files directly in a folder, without line comments.
fn code(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        return paths.filter(|path| path.is_file()).map(code).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines();
    let kept = lines.flat_map(|line| [line.split("//").next().unwrap(), "\n"]);
    kept.collect()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The name that a declaration such as `float resting[22]` or `Flag started{}` declares.
fn declared(declaration: &str) -> Option<&str> {
    words(declaration.split(['(', '[', '{', '=']).next()?).next_back()
}

/// The fields from `start` to the first blank line or the end of the struct.
fn fields<'a>(text: &'a str, start: &str) -> Option<Vec<&'a str>> {
    let lines = text.split_once(start)?.1.lines().skip(1);
    let body = lines.take_while(|line| line.starts_with("    "));
    Some(body.filter_map(declared).collect())
}

#[test]
fn every_function_and_constant_is_wrapped() {
    let (abi, wrapper) = (Abi::read(), code("include/thymos"));
    let used: HashSet<_> = words(&wrapper).collect();
    let constants = abi.constants.iter().map(|it| it.name.as_str());
    // The limits are plain numbers, which C++ takes from thymos.h.
    let mut names: Vec<_> = constants.filter(|name| !name.contains("_MAX_")).collect();
    names.extend(abi.functions.iter().map(|it| it.name.as_str()));
    assert!(names.contains(&"thymos_world_load") && names.contains(&"THYMOS_OK"));
    names.retain(|name| !used.contains(name));
    assert!(names.is_empty(), "thymos.hpp lacks {names:?}");
}

#[test]
fn every_struct_has_the_fields_of_c_in_order() {
    const COPIED_BY_FIELD: [&str; 3] = ["ThymosBelief", "ThymosMood", "ThymosPersonality"];
    let (abi, wrapper) = (Abi::read(), code("include/thymos"));
    assert!(abi.structure("ThymosObservation").is_some());
    for it in abi
        .structs
        .iter()
        .filter(|it| !COPIED_BY_FIELD.contains(&&*it.name))
    {
        let in_c = it.fields.iter().map(|field| field.name.as_str()).collect();
        let in_cpp = fields(&wrapper, &format!("using Raw = {};", it.name));
        assert_eq!(Some(in_c), in_cpp, "{}", it.name);
    }
}
