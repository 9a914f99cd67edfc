//! A short cast can ask for a vast world, since each character gets what its type lists.

use std::collections::BTreeMap;

use crate::document::Node;
use crate::error::Result;
use crate::limits::MAX_COUNT;

/// What a character gets a copy of as soon as it differs from its type in any of `OWN_KEYS`.
const SHARED_KEYS: [&str; 3] = ["reactions", "appeal", "tendencies"];
const OWN_KEYS: [&str; 9] = [
    "reactions",
    "appeal",
    "tendencies",
    "decay",
    "resting",
    "stance",
    "threshold",
    "mood",
    "big_five",
];

/// Refuses a cast whose types would hand out too much, before any of it is built.
pub(super) fn check(file: &Node) -> Result<()> {
    let types = file.entries_of("types")?.iter();
    let types: BTreeMap<_, _> = types.map(|node| (node.key(), sizes(node))).collect();
    let mut totals = [0_usize; 3];
    for character in file.entries_of("characters")? {
        let of_type = character.get("type").and_then(|it| it.text().ok());
        let Some(&[goals, cues, shared]) = of_type.and_then(|name| types.get(name)) else {
            continue;
        };
        let differs = OWN_KEYS.iter().any(|key| character.get(key).is_some());
        let copies = [
            ("goals", goals),
            ("cues", cues),
            (
                "reactions, tastes and tendencies",
                shared * usize::from(differs),
            ),
        ];
        for (total, (what, count)) in totals.iter_mut().zip(copies) {
            *total += count;
            if *total > MAX_COUNT {
                return Err(character.refuse(format_args!(
                    "with `{}`, the {what} that characters take from their types are beyond the limit of {MAX_COUNT}",
                    character.key()
                )));
            }
        }
    }
    Ok(())
}

fn sizes(of_type: &Node) -> [usize; 3] {
    let size = |key| of_type.get(key).map_or(0, Node::len);
    [
        size("goals"),
        size("cues"),
        SHARED_KEYS.map(size).iter().sum(),
    ]
}
