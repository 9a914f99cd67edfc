//! The C ABI as data, parsed once from `ffi/src`. The generators of the C++ and C# enums and ids,
//! the compatibility check, the tests of the wrappers and the fuzzer all read it.

mod parse;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

/// Every item of `ffi/src` whose name starts with `thymos`, in the header's order.
#[derive(Clone, Default)]
pub struct Abi {
    /// Enum values, limits and the like.
    pub constants: Vec<Constant>,
    /// Enums, ids and the types of callbacks.
    pub aliases: Vec<Alias>,
    /// The names of the opaque types.
    pub objects: Vec<String>,
    /// The structs whose fields a caller sees.
    pub structs: Vec<Struct>,
    /// The exports.
    pub functions: Vec<Function>,
}

/// A `pub const`.
#[derive(Clone)]
pub struct Constant {
    /// Such as `THYMOS_EMOTION_JOY`.
    pub name: String,
    /// Its comment, as one line.
    pub doc: String,
    /// The name of its type.
    pub kind: String,
    /// The literal, without separators.
    pub value: String,
}

/// A `pub type`.
#[derive(Clone)]
pub struct Alias {
    /// Such as `ThymosEmotion`.
    pub name: String,
    /// Its comment, as one line.
    pub doc: String,
    /// What it stands for, in Rust.
    pub target: String,
    /// The top module that holds it, such as `plutchik`.
    pub module: String,
}

/// A `#[repr(C)]` struct.
#[derive(Clone)]
pub struct Struct {
    /// Such as `ThymosObservation`.
    pub name: String,
    /// In order.
    pub fields: Vec<Slot>,
    /// The fields at which earlier releases ended, as `growable!` gives them.
    pub grew_at: Vec<String>,
}

/// An export.
#[derive(Clone)]
pub struct Function {
    /// Such as `thymos_world_step`.
    pub name: String,
    /// Its comment, as one line.
    pub doc: String,
    /// In order.
    pub parameters: Vec<Slot>,
    /// `None` for `void`.
    pub returns: Option<Type>,
    /// Whether it sets up the whole library for a C or C++ engine. C# and the fuzzer leave it out.
    pub is_for_engines: bool,
}

/// A parameter or a field.
#[derive(Clone)]
pub struct Slot {
    /// As in Rust and C.
    pub name: String,
    /// Its type.
    pub ty: Type,
}

/// A named type, perhaps behind pointers or in an array.
#[derive(Clone)]
pub struct Type {
    /// What is left without the pointers and the array, such as `f32` or `ThymosWorld`.
    pub name: String,
    /// Outermost first.
    pub pointers: Vec<Pointer>,
    /// The length of an array.
    pub length: Option<String>,
    /// The whole type, in Rust.
    pub rust: String,
}

/// Whether a pointer may be written through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    /// `*const`
    Const,
    /// `*mut`
    Mut,
}

/// An alias of a 32-bit integer, with the constants of that type.
pub struct Enum<'a> {
    /// The type.
    pub alias: &'a Alias,
    /// Each constant, after its name in C++ and C#.
    pub values: Vec<(String, &'a Constant)>,
    /// The export that gives a value's name in files.
    pub name_function: Option<&'a Function>,
}

impl Abi {
    /// The enums, `ThymosStatus` among them.
    pub fn enums(&self) -> impl Iterator<Item = Enum<'_>> {
        let aliases = self.aliases.iter();
        let integers = aliases.filter(|alias| ["u32", "i32"].contains(&&*alias.target));
        integers.map(|alias| {
            let constants = self.constants.iter();
            let constants: Vec<_> = constants.filter(|it| it.kind == alias.name).collect();
            // DecayKind's constants start with THYMOS_DECAY, and the statuses with THYMOS alone.
            let mut prefix = alias.name.to_shouty_snake_case();
            while !constants.iter().all(|it| it.name.starts_with(&prefix)) {
                prefix.truncate(prefix.rfind('_').unwrap_or(0));
            }
            let named = |it: &'_ Constant| it.name[prefix.len()..].to_upper_camel_case();
            Enum {
                alias,
                values: constants.into_iter().map(|it| (named(it), it)).collect(),
                name_function: self.function(&format!("{}_name", alias.name.to_snake_case())),
            }
        })
    }

    /// The id types.
    pub fn ids(&self) -> impl Iterator<Item = &Alias> {
        self.aliases.iter().filter(|alias| alias.target == "u64")
    }

    /// The export with this name.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|it| it.name == name)
    }

    /// The struct with this name, unless it is opaque.
    pub fn structure(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|it| it.name == name)
    }

    /// Whether this names an opaque type.
    pub fn is_object(&self, name: &str) -> bool {
        self.objects.iter().any(|it| it == name)
    }
}

impl Alias {
    /// Its name in C++ and C#.
    pub fn short_name(&self) -> &str {
        self.name.trim_start_matches("Thymos")
    }
}

impl Struct {
    /// Whether it tells the library its size, and so can grow.
    pub fn is_sized(&self) -> bool {
        self.fields[0].name == "struct_size"
    }
}

impl Function {
    /// Whether it can be refused.
    pub fn returns_status(&self) -> bool {
        matches!(&self.returns, Some(ty) if ty.rust == "ThymosStatus")
    }
}
