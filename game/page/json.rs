//! Just enough JSON to stand in a script block.

use std::fmt::Write;

/// With no `<`, since `</script>` and `<!--` end or derail the block, even inside a string.
pub fn string(text: impl AsRef<str>) -> String {
    let mut json = String::from('"');
    for character in text.as_ref().chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '<' | ..' ' => {
                let _ = write!(json, "\\u{:04x}", u32::from(character));
            }
            _ => json.push(character),
        }
    }
    json + "\""
}

pub fn array(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", values.into_iter().collect::<Vec<_>>().join(","))
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    array(texts.into_iter().map(string))
}

pub fn object(fields: impl IntoIterator<Item = (impl AsRef<str>, String)>) -> String {
    let fields = fields.into_iter().map(|(name, value)| format!("{}:{value}", string(name)));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
}
