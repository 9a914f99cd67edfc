//! The enums and ids of `thymos.hpp`.

use thymos_abi_model::{Abi, Alias, Enum};

use super::{PLUTCHIK, WARNING, summary, wrap};

/// Names that `X11/Xlib.h` makes macros of. Each gets a twin that ends in an underscore.
const X11_MACROS: [&str; 2] = ["None", "Status"];

pub(super) fn enums_and_ids(abi: &Abi) -> String {
    let declarations = |plutchik: bool| -> String {
        let belongs = |alias: &Alias| (alias.module == PLUTCHIK) == plutchik;
        let ids = abi.ids().filter(|alias| belongs(alias)).map(id);
        let enums = abi.enums().filter(|it| belongs(it.alias));
        ids.chain(enums.map(|it| enumeration(&it))).collect()
    };
    format!(
        "// {WARNING}
// Each `name` gives the name in files, or null for a value that is not of its enum.
#pragma once

#include \"values.hpp\"

namespace thymos {{
{}
namespace plutchik {{
{}
}} // namespace plutchik
}} // namespace thymos
",
        declarations(false),
        declarations(true)
    )
}

fn id(alias: &Alias) -> String {
    let name = alias.short_name();
    let tag = name.trim_end_matches("Id");
    let comment = wrap("/// ", &alias.doc, 100);
    format!("\n{comment}using {name} = Id<struct {tag}Tag>;\n")
}

fn enumeration(it: &Enum) -> String {
    const TWIN: &str = "///< For code that includes X11's headers.";
    let (name, raw) = (it.alias.short_name(), &it.alias.name);
    let comment = wrap("/// ", &summary(it.alias), 100);
    let mut code = format!("\n{comment}enum class {name} : {raw} {{\n");
    for (value, constant) in &it.values {
        code += &wrap("    /// ", &constant.doc, 100);
        code += &format!("    {value} = {},\n", constant.name);
        if X11_MACROS.contains(&value.as_str()) {
            code += &format!("    {value}_ = {value}, {TWIN}\n");
        }
    }
    code += "};\n";
    if X11_MACROS.contains(&name) {
        code += &format!("using {name}_ = {name}; {TWIN}\n");
    }
    if let Some(function) = it.name_function {
        let call = format!("{}(static_cast<{raw}>(value))", function.name);
        code += &format!("inline const char *name({name} value) {{\n    return {call};\n}}\n");
    }
    code
}
