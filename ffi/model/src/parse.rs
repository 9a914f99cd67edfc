//! Fills the model from Rust source.

use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, Expr, FnArg, Item, Lit, Meta, ReturnType};

use crate::{Abi, Alias, Constant, Function, Pointer, Slot, Struct, Type};

impl Abi {
    /// Reads this checkout's `ffi/src`.
    ///
    /// # Panics
    ///
    /// If a file cannot be read or is not Rust.
    pub fn read() -> Self {
        let mut abi = Self::default();
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/lib.rs");
        abi.add_file(&root, "");
        abi
    }

    /// Reads the text of one file that declares no modules.
    ///
    /// # Panics
    ///
    /// If it is not Rust.
    pub fn parse(source: &str) -> Self {
        let mut abi = Self::default();
        for item in syn::parse_file(source).expect("the text is Rust").items {
            abi.add_item(item, "");
        }
        abi
    }

    fn add_file(&mut self, file: &Path, module: &str) {
        let fail = |error: String| -> ! { panic!("{}: {error}", file.display()) };
        let source = fs::read_to_string(file).unwrap_or_else(|error| fail(error.to_string()));
        let parsed = syn::parse_file(&source).unwrap_or_else(|error| fail(error.to_string()));
        for item in parsed.items {
            let Item::Mod(child) = item else {
                self.add_item(item, module);
                continue;
            };
            let is_conditional = child.attrs.iter().any(|it| it.path().is_ident("cfg"));
            if child.content.is_none() && !is_conditional {
                let name = child.ident.to_string();
                let folder = match file.ends_with("lib.rs") || file.ends_with("mod.rs") {
                    true => file.with_file_name(&name),
                    false => file.with_extension("").join(&name),
                };
                let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
                let top = if module.is_empty() { &name } else { module };
                self.add_file(if flat.exists() { &flat } else { &nested }, top);
            }
        }
    }

    fn add_item(&mut self, item: Item, module: &str) {
        let is_ours = |name: &syn::Ident| name.to_string().to_lowercase().starts_with("thymos");
        match item {
            Item::Const(it) if is_ours(&it.ident) => self.constants.push(Constant {
                name: it.ident.to_string(),
                doc: doc(&it.attrs),
                kind: text(&it.ty),
                value: text(&it.expr).replace(['_', ' '], ""),
            }),
            Item::Type(it) if is_ours(&it.ident) => self.aliases.push(Alias {
                name: it.ident.to_string(),
                doc: doc(&it.attrs),
                target: text(&it.ty),
                module: module.to_owned(),
            }),
            Item::Struct(it) if is_ours(&it.ident) && it.fields.is_empty() => {
                self.objects.push(it.ident.to_string());
            }
            Item::Struct(it) if is_ours(&it.ident) => self.structs.push(Struct {
                name: it.ident.to_string(),
                fields: it.fields.iter().map(|it| slot(&it.ident, &it.ty)).collect(),
                grew_at: Vec::new(),
            }),
            Item::Macro(it) if it.mac.path.is_ident("growable") => {
                let arguments = text(&it.mac.tokens);
                let mut words = arguments.split([',', ':']).map(str::trim);
                let name = words.next().unwrap_or_default();
                let grown = self.structs.iter_mut().find(|it| it.name == name);
                let grown = grown.expect("`growable!` follows its struct");
                grown.grew_at = words.skip(1).map(String::from).collect();
            }
            Item::Fn(it) if is_ours(&it.sig.ident) => self.functions.push(function(&it, module)),
            _ => {}
        }
    }
}

fn function(item: &syn::ItemFn, module: &str) -> Function {
    let parameters = item.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(it) => Some(slot(&it.pat, &it.ty)),
        FnArg::Receiver(_) => None,
    });
    Function {
        name: item.sig.ident.to_string(),
        doc: doc(&item.attrs),
        parameters: parameters.collect(),
        is_for_engines: module == "host",
        returns: match &item.sig.output {
            ReturnType::Type(_, ty) => Some(parse_type(ty)),
            ReturnType::Default => None,
        },
    }
}

fn slot(name: &impl ToTokens, ty: &syn::Type) -> Slot {
    Slot {
        name: text(name),
        ty: parse_type(ty),
    }
}

fn parse_type(whole: &syn::Type) -> Type {
    let (mut inner, mut pointers, mut length) = (whole, Vec::new(), None);
    loop {
        inner = match inner {
            syn::Type::Ptr(it) => {
                pointers.push(it.mutability.map_or(Pointer::Const, |_| Pointer::Mut));
                &it.elem
            }
            syn::Type::Array(it) => {
                length = Some(text(&it.len));
                &it.elem
            }
            _ => break,
        };
    }
    Type {
        name: text(inner),
        pointers,
        length,
        rust: text(whole),
    }
}

fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|it| match &it.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(syn::ExprLit {
                lit: Lit::Str(line),
                ..
            }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}

fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}
