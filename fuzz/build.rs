//! Writes a fuzzable call for each export of the C ABI, so a new export is fuzzed without a line
//! being added here. `src/c_calls` has the helpers that the written code uses.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use thymos_abi_model::{Abi, Function, Pointer, Slot, Struct};

fn main() {
    println!("cargo::rerun-if-changed=../ffi/src");
    let mut abi = Abi::read();
    abi.functions.retain(|it| !it.is_for_engines);

    let mut code = String::new();
    for alias in &abi.aliases {
        writeln!(code, "type {} = {};", alias.name, alias.target).unwrap();
    }
    for object in &abi.objects {
        writeln!(code, "type {object} = c_void;").unwrap();
    }
    code.extend(abi.structs.iter().map(|it| structure(&abi, it)));
    code += "unsafe extern \"C\" {\n";
    for export in &abi.functions {
        let (name, inputs) = (&export.name, declarations(&export.parameters));
        let output = export.returns.as_ref().map(|ty| format!("-> {}", ty.rust));
        let output = output.unwrap_or_default();
        writeln!(code, "pub(super) fn {name}({inputs}) {output};").unwrap();
    }
    code += "}\npub(super) const EXPORTS: &[(&str, Export)] = &[\n";
    code.extend(abi.functions.iter().map(|it| call(&abi, it)));
    code += "];\n";
    let file = Path::new(&env::var("OUT_DIR").unwrap()).join("exports.rs");
    fs::write(file, code).unwrap();
}

fn declarations(slots: &[Slot]) -> String {
    let declare = |it: &Slot| format!("{}: {},", it.name, it.ty.rust);
    slots.iter().map(declare).collect()
}

/// The struct, and how to draw one: its defaults with some fields changed.
fn structure(abi: &Abi, item: &Struct) -> String {
    let (name, declared) = (&item.name, declarations(&item.fields));
    let mut exports = abi.functions.iter();
    let init = exports.find(|it| it.name.ends_with("_init") && it.parameters[0].ty.name == *name);
    let init = init.map_or(String::new(), |init| {
        format!("unsafe {{ {}(&mut value, size_of::<Self>()) }};", init.name)
    });

    let changes: String = draws(abi, &item.fields, "")
        .into_iter()
        .map(|(slots, draw)| {
            let chance = match &*slots[0].name {
                "struct_size" | "padding" | "reserved" => "host.rarely()",
                _ if item.fields.len() > 8 => "host.sometimes()",
                _ => "host.usually()",
            };
            format!("if {chance} {{ {} = {draw}; }}\n", pattern(slots, "value."))
        })
        .collect();
    format!(
        "#[repr(C)] pub(super) struct {name} {{ {declared} }}
        impl Draw for {name} {{ fn draw(host: &mut Host, _: &'static str) -> Self {{
            let mut value: Self = unsafe {{ std::mem::zeroed() }};
            {init}\n{changes} value
        }} }}\n"
    )
}

fn call(abi: &Abi, export: &Function) -> String {
    let (name, slots) = (&export.name, &export.parameters);
    let draws: String = draws(abi, slots, name)
        .into_iter()
        .map(|(slots, draw)| format!("let {} = {draw};\n", pattern(slots, "the_")))
        .collect();
    let arguments: String = slots.iter().map(|it| format!("the_{},", it.name)).collect();
    let call = format!("unsafe {{ {name}({arguments}) }}");
    let status = match export.returns_status() {
        true => call,
        false => format!("{call}; 0"),
    };
    format!("({name:?}, |host| {{ {draws} {status} }}),\n")
}

/// An expression for each value, or for each pointer together with the size after it.
fn draws<'a>(abi: &Abi, mut slots: &'a [Slot], export: &str) -> Vec<(&'a [Slot], String)> {
    let mut draws = Vec::new();
    while let [slot, rest @ ..] = slots {
        let (pointer, target) = (slot.ty.pointers.first(), slot.ty.name.as_str());
        let is_object = abi.is_object(target);
        let has_size = rest.first().is_some_and(|next| next.ty.rust == "size_t");
        let is_array = pointer.is_some() && !is_object && has_size;
        let method = match (pointer, target, is_array) {
            (None, ..) => "value",
            _ if is_object && slot.ty.pointers.len() > 1 => "new_object",
            _ if is_object && export.ends_with("_free") => "object_to_free",
            _ if is_object => "object",
            (Some(Pointer::Const), "c_char", false) => "name",
            (Some(Pointer::Const), "c_char", true) => "file",
            (Some(Pointer::Const), "c_void", true) => "stored_bytes",
            (Some(Pointer::Const), _, true) => "array",
            (_, "c_void" | "c_char", true) => "byte_buffer",
            (.., true) if export.ends_with("_init") => "struct_to_init",
            (.., true) => "buffer",
            (Some(Pointer::Const), ..) => "input",
            _ => "output",
        };
        let group;
        (group, slots) = slots.split_at(1 + usize::from(is_array));
        draws.push((group, format!("host.{method}({target:?})")));
    }
    draws
}

fn pattern(slots: &[Slot], prefix: &str) -> String {
    match slots {
        [pointer, size] => format!("({prefix}{}, {prefix}{})", pointer.name, size.name),
        _ => format!("{prefix}{}", slots[0].name),
    }
}
