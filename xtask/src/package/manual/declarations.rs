//! Reads the public types and members of a C# file, with their doc comments.
//!
//! It goes by indentation, which `dotnet format` enforces, so that packaging needs no .NET.

const STEP: usize = 4;
const KINDS: [&str; 4] = ["class", "struct", "enum", "interface"];
/// Words that say nothing to a caller.
const NOISE: [&str; 5] = ["public ", "unsafe ", "partial ", "readonly ", "System."];

/// A type or one of its members.
pub(super) struct Declaration {
    pub(super) namespace: String,
    /// The type that it is, or is a member of, such as `Gamygdala.Agent`.
    pub(super) type_name: String,
    pub(super) is_type: bool,
    pub(super) signature: String,
    /// The doc comment's XML, or else the text of a Unity tooltip.
    pub(super) comment: String,
}

struct OpenType {
    indent: usize,
    name: String,
    kind: &'static str,
    is_public: bool,
}

pub(super) fn public_in(source: &str) -> Vec<Declaration> {
    let lines: Vec<_> = source.lines().collect();
    let (mut found, mut open) = (Vec::new(), Vec::<OpenType>::new());
    let (mut namespace, mut comment) = ("", String::new());
    for (number, line) in lines.iter().enumerate() {
        let (text, indent) = (line.trim(), indent_of(line));
        if let Some(more) = text.strip_prefix("///") {
            comment += more;
            continue;
        }
        if let Some((_, tip)) = text.split_once("Tooltip(\"").filter(|_| comment.is_empty()) {
            comment = tip.rsplit_once("\")").map_or(tip, |it| it.0).to_owned();
        }
        if text.is_empty() || text.starts_with(['[', '#', '/', '{']) {
            continue;
        }
        let comment = std::mem::take(&mut comment);
        namespace = text.strip_prefix("namespace ").unwrap_or(namespace);
        open.retain(|it| it.indent < indent);
        let owner = open.last();
        if indent != owner.map_or(STEP, |it| it.indent + STEP) || text.starts_with('}') {
            continue;
        }

        let is_public = owner.is_none_or(|it| it.is_public)
            && (text.starts_with("public ")
                || owner.is_some_and(|it| matches!(it.kind, "enum" | "interface")));
        let declared = declared_type(text);
        if let Some((kind, name)) = declared {
            let name = owner.map_or(name.to_owned(), |it| format!("{}.{name}", it.name));
            open.push(OpenType {
                indent,
                name,
                kind,
                is_public,
            });
        }
        if let Some(owner) = open.last().filter(|_| is_public) {
            found.push(Declaration {
                namespace: namespace.to_owned(),
                type_name: owner.name.clone(),
                is_type: declared.is_some(),
                signature: signature(&lines[number..], declared.is_none() && owner.kind != "enum"),
                comment,
            });
        }
    }
    found
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn declared_type(text: &str) -> Option<(&'static str, &str)> {
    let mut words = text.split(' ');
    let is_keyword = |word: &&str| word.bytes().all(|it| it.is_ascii_lowercase());
    let mut keywords = words.by_ref().take_while(is_keyword);
    let kind = keywords.find_map(|word| KINDS.into_iter().find(|kind| *kind == word))?;
    Some((kind, words.next()?.split('<').next()?))
}

/// The declaration that starts on the first line, without its body or value.
fn signature(lines: &[&str], is_member: bool) -> String {
    let mut text = String::new();
    for line in lines {
        text += if text.is_empty() || text.ends_with('(') {
            ""
        } else {
            " "
        };
        text += line.trim();
        if text.matches('(').count() == text.matches(')').count() || body_start(&text).is_some() {
            break;
        }
    }
    if !is_member {
        return without_noise(text.trim_end_matches(','));
    }
    let (head, body) = text.split_at(body_start(&text).unwrap_or(text.len()));
    let is_method = head.ends_with(')') || head.contains(" where ");
    if is_method || body.starts_with(';') || body.starts_with(" = ") {
        return without_noise(head);
    }
    let accessor_indent = indent_of(lines[0]) + STEP;
    let block = lines[1..].iter().take_while(|it| {
        body.is_empty() && (it.trim() == "{" || it.is_empty() || indent_of(it) >= accessor_indent)
    });
    let mut accessors = block.filter(|it| indent_of(it) == accessor_indent);
    let can_set = body.contains("get; set;") || accessors.any(|it| it.trim().starts_with("set"));
    let setter = if can_set { " set;" } else { "" };
    format!("{} {{ get;{setter} }}", without_noise(head))
}

/// The first place outside parentheses where a body, a value or a call to another constructor starts.
fn body_start(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.char_indices().find_map(|(at, letter)| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        let starts = [" =>", " = ", " {", ";", " : this(", " : base("];
        (depth == 0 && starts.iter().any(|it| text[at..].starts_with(it))).then_some(at)
    })
}

fn without_noise(text: &str) -> String {
    (NOISE.iter()).fold(text.to_owned(), |text, word| text.replace(word, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = r#"namespace Game
{
    /// <summary>
    /// A ring.
    /// </summary>
    public sealed unsafe partial class Ring<T> : IDisposable where T : struct
    {
        [Tooltip("In metres (about).")]
        public float size = 2;

        /// <summary>Hidden.</summary>
        private int count;

        public Ring(int sides = 4) : this(sides, 0)
        {
        }

        public int Sides { get; private set; }

        public (int A, int B) Corner => (Sides, 0);

        public float this[int side]
        {
            get => 0;
            set
            {
            }
        }

        public int Bell
        {
            get
            {
                settle();
            }
        }

        public static bool operator ==(Ring a, Ring b) => true;

        public void Enter(
            string name, bool isLate = false) =>
            Add(name);

        public enum Rope
        {
            Top = 0,
        }

        private sealed class Post
        {
            public int Height;
        }
    }

    internal static class Rules
    {
        public static void Break()
        {
        }
    }
}"#;

    #[test]
    fn each_public_declaration_is_read_without_its_body() {
        let found = public_in(SOURCE);
        let signatures: Vec<_> = found.iter().map(|it| it.signature.as_str()).collect();
        let expected = [
            "sealed class Ring<T> : IDisposable where T : struct",
            "float size",
            "Ring(int sides = 4)",
            "int Sides { get; }",
            "(int A, int B) Corner { get; }",
            "float this[int side] { get; set; }",
            "int Bell { get; }",
            "static bool operator ==(Ring a, Ring b)",
            "void Enter(string name, bool isLate = false)",
            "enum Rope",
            "Top = 0",
        ];
        assert_eq!(signatures, expected);
        assert_eq!(found[0].comment, " <summary> A ring. </summary>");
        assert_eq!(found[1].comment, "In metres (about).");
        assert_eq!(found[2].comment, "");
        let top = &found[10];
        assert_eq!((&*top.namespace, &*top.type_name), ("Game", "Ring.Rope"));
    }
}
