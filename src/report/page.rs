//! The frame of every HTML page. The templates escape every value, and a page may load nothing.

use crate::locale::is_russian;
use include_dir::{Dir, include_dir};
use minijinja::{Environment, HtmlEscape};
use std::sync::LazyLock;

static TEMPLATE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/templates");

/// Each template is parsed when it is first used, and once for a whole class.
static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_loader(|name| {
        let text = TEMPLATE_FILES
            .get_file(name)
            .and_then(|file| file.contents_utf8());
        Ok(text.map(String::from))
    });
    templates.add_filter("prose", prose);
    templates.add_global("language", if is_russian() { "ru" } else { "en" });
    templates
});

/// Fills the template of this name, a file in `templates/`.
pub fn fill(template: &str, context: &serde_json::Value) -> anyhow::Result<String> {
    // Through our own `Value`, since `serde_json` keeps its numbers in a form that only it can read.
    let context: crate::model::Value = serde_json::from_str(&context.to_string())?;
    let page = TEMPLATES
        .get_template(template)?
        .render(minijinja::value::Serde(&context))?;
    Ok(page + "\n")
}

/// A sentence as HTML, in which words between backticks are code.
fn prose(text: &str) -> minijinja::Value {
    let pieces: Vec<_> = text.split('`').collect();
    let mut html = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        let escaped = HtmlEscape(piece);
        let follows_an_opening_backtick = index % 2 == 1;
        let is_closed = index + 1 < pieces.len();
        html += &match (follows_an_opening_backtick, is_closed) {
            (true, true) => format!("<code>{escaped}</code>"),
            (true, false) => format!("`{escaped}"),
            (false, _) => escaped.to_string(),
        };
    }
    minijinja::Value::from_safe_string(html)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_closed_pair_of_backticks_is_code() {
        let html = super::prose("`a<b` <i> `c").to_string();
        assert_eq!(html, "<code>a&lt;b</code> &lt;i&gt; `c");
    }
}
