//! Keeps the Markdown true: links lead somewhere, and C, C++ and C# blocks quote tested files.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::files::{self, repo};
use crate::package::manual;

const QUOTED_LANGUAGES: [&str; 5] = ["c", "cpp", "c++", "csharp", "cs"];

/// Checks the checkout's pages, then the manual that ships with Unity's package.
pub(super) fn check() -> Result<()> {
    check_pages(files::root())?;
    let shipped = files::scratch("manual")?;
    manual::write(&shipped)?;
    check_pages(&shipped)
}

fn check_pages(folder: &Path) -> Result<()> {
    let mut problems = Vec::new();
    for page in files::sources(folder, ".md")? {
        problems.extend(problems_in(&page, &files::read(&page)?));
    }
    ensure!(problems.is_empty(), "\n{}", problems.join("\n"));
    Ok(())
}

fn problems_in(page: &Path, text: &str) -> Vec<String> {
    let mut problems = Vec::new();
    let mut events = Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let before = &text[..range.start];
        let outcome = match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                check_link(page, text, &dest_url)
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                if QUOTED_LANGUAGES.contains(&&*language) || quoted_file(before).is_some() =>
            {
                let code = text_until(TagEnd::CodeBlock, events.by_ref().map(|(event, _)| event));
                check_excerpt(before, &code)
            }
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            let line = before.matches('\n').count() + 1;
            let page = files::relative(page, files::root());
            problems.push(format!("{page}:{line}: {error}"));
        }
    }
    problems
}

fn text_until<'a>(end: TagEnd, events: impl Iterator<Item = Event<'a>>) -> String {
    events
        .take_while(|event| *event != Event::End(end))
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        })
        .collect()
}

fn check_link(page: &Path, text: &str, link: &str) -> Result<()> {
    if link.contains(':') {
        return Ok(());
    }
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = page.with_file_name(file.replace("%20", " "));
    ensure!(file.is_empty() || target.exists(), "{file} does not exist");
    if !anchor.is_empty() {
        let anchors = match file {
            "" => anchors(text),
            _ => anchors(&files::read(&target)?),
        };
        ensure!(
            anchors.iter().any(|name| name == anchor),
            "{link} names no heading"
        );
    }
    Ok(())
}

/// The names that GitHub gives a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut events = Parser::new(text);
    while let Some(event) = events.next() {
        if let Event::Start(Tag::Heading { level, .. }) = event {
            let title = text_until(TagEnd::Heading(level), events.by_ref());
            let mut anchor = title.to_lowercase().replace(' ', "-");
            anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
            anchors.push(anchor);
        }
    }
    anchors
}

/// The file that the comment above a block names.
fn quoted_file(before: &str) -> Option<&str> {
    let marker = before.trim_end().lines().last()?.trim();
    marker.strip_prefix("<!-- from: ")?.strip_suffix(" -->")
}

fn check_excerpt(before: &str, code: &str) -> Result<()> {
    let source = quoted_file(before)
        .context("this block needs `<!-- from: path/to/file -->` on the line before it")?;
    let whole = files::read(&repo(source))?;
    let whole: Vec<_> = whole.lines().map(str::trim).collect();
    let part: Vec<_> = code.lines().map(str::trim).collect();
    ensure!(
        !part.is_empty() && whole.windows(part.len()).any(|lines| lines == part),
        "this block is not an excerpt of {source}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems(text: &str) -> Vec<String> {
        problems_in(&repo("page.md"), text)
    }

    #[test]
    fn links_must_reach_a_file_and_a_heading() {
        let text = "# The `C` ABI\n[a](LICENSE) [b](#the-c-abi)\n[c](nowhere.md)\n[d](#rust)";
        let expected = [
            "page.md:3: nowhere.md does not exist",
            "page.md:4: #rust names no heading",
        ];
        assert_eq!(problems(text), expected);
    }

    #[test]
    fn a_block_must_quote_its_source() {
        let block = |code| format!("<!-- from: LICENSE -->\n```c\n{code}\n```\n");
        assert!(problems(&block("  MIT License")).is_empty());
        assert_eq!(
            problems(&block("GPL License")),
            ["page.md:2: this block is not an excerpt of LICENSE"]
        );
        assert!(problems("```cpp\nMIT License\n```")[0].contains("needs `<!-- from"));
    }
}
