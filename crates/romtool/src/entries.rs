//! The table of entry points on a ROM's page, made from the pins in its source.

use typein_asm::Pin;
use typein_model::Model;

use crate::{Result, source};

const HEADING: &str = "## Entry points\n";
const PREAMBLE: &str = "
`cargo run -p typein-romtool -- entries` makes this table from the source,
where each routine's header gives its registers.

| address | decimal | routine | used by |
|---|---|---|---|
";

fn page_of(model: Model) -> String {
    format!("docs/roms/{}.md", model.name())
}

/// `symbols` has `ADDR name` on each line.
fn row(pin: &Pin, symbols: &str) -> Result<String> {
    let (text, Pin { address, file, .. }) = (source::read(&pin.file)?, pin);
    let line = text.lines().nth(pin.line - 1).unwrap_or_default();
    let (code, users) = line.split_once(';').unwrap_or((line, ""));
    // It floats, and is reached through a vector.
    if code.trim() == "entry *" {
        return Ok(String::new());
    }
    let users = users.trim();
    let prefix = format!("{address:04X} ");
    let mut names = symbols.lines().filter_map(|own| own.strip_prefix(&prefix));
    let link = match names.find(|name| !name.contains(['.', '@'])) {
        Some(name) => format!("`{name}`"),
        None => format!("in {}", file.rsplit('/').next().unwrap_or(file)),
    };
    Ok(format!(
        "| `${address:04X}` | {address} | [{link}](../../{file}) | {users} |\n"
    ))
}

/// The page as it should be. The table is its last section.
fn current_page(model: Model) -> Result<String> {
    let (page, assembly) = (
        source::read(&page_of(model))?,
        source::assemble(model, None)?,
    );
    let prose = page.split(HEADING).next().unwrap_or_default().trim_end();
    let rows = assembly.pins.iter().map(|pin| row(pin, &assembly.symbols));
    let rows: String = rows.collect::<Result<_>>()?;
    Ok(format!("{prose}\n\n{HEADING}{PREAMBLE}{rows}"))
}

pub fn rewrite(model: Model) -> Result<()> {
    source::write(&page_of(model), &current_page(model)?)
}

#[test]
fn each_page_lists_the_pins_of_its_rom() {
    for model in Model::ALL {
        let page = source::read(&page_of(model)).unwrap();
        assert!(page.matches("\n| `$").count() > 20, "{model}");
        assert!(
            page == current_page(model).unwrap(),
            "{} is stale: run `cargo run -p typein-romtool -- entries`",
            page_of(model)
        );
    }
}
