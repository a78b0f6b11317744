//! The delays that a `pace.asm` names, and the places in the ROM that spend them.

use std::collections::BTreeMap;

const PREFIX: &str = "PACE_";

#[derive(Clone)]
pub struct Delays {
    source: String,
    pub names: Vec<String>,
    pub cycles: Vec<u32>,
}

/// The name and the digits of `PACE_NAME = 123 ; comment`.
fn definition(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split(';').next()?.split_once('=')?;
    let is_delay = name.starts_with(PREFIX) && value.trim().parse::<u32>().is_ok();
    is_delay.then(|| (name.trim(), value.trim()))
}

impl Delays {
    pub fn new(source: String) -> Self {
        let delays = source.lines().filter_map(definition);
        let (names, cycles) = delays
            .map(|(name, digits)| (name.to_owned(), digits.parse::<u32>().unwrap_or(0)))
            .unzip();
        Self {
            source,
            names,
            cycles,
        }
    }

    /// The source with today's figures. Comments keep their column.
    pub fn source(&self) -> String {
        let mut cycles = self.cycles.iter();
        let rewrite = |line: &str| {
            let Some((cycles, (name, _))) = definition(line)
                .and_then(|_| cycles.next())
                .zip(line.split_once('='))
            else {
                return format!("{line}\n");
            };
            let code = format!("{name}= {cycles}");
            match line.find(';') {
                Some(column) => format!("{code:0$} {1}\n", column - 1, &line[column..]),
                None => code + "\n",
            }
        };
        self.source.lines().map(rewrite).collect()
    }

    /// The delays that begin at each address: those that an `assert` in the listing names there.
    pub fn sites(&self, listing: &str) -> BTreeMap<u16, Vec<usize>> {
        let site = |line: &str| {
            let (address, statement) = line.split_once(' ')?;
            let test = statement.trim().strip_prefix("assert ")?;
            let mut words = test.split(|c: char| !c.is_alphanumeric() && c != '_');
            let delay = words.find_map(|word| self.names.iter().position(|name| name == word))?;
            Some((u16::from_str_radix(address, 16).ok()?, delay))
        };
        let mut sites = BTreeMap::<u16, Vec<usize>>::new();
        for (address, delay) in listing.lines().filter_map(site) {
            sites.entry(address).or_default().push(delay);
        }
        sites
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "STEP = 5\nPACE_IF  = 10    ; why\nPACE_FOR = 0\nPACE_SUM = 2 * STEP\n";

    #[test]
    fn only_the_figures_are_rewritten() {
        let mut delays = Delays::new(SOURCE.into());
        assert_eq!(delays.source(), SOURCE);
        delays.cycles = vec![1234, 7];
        let expected = "STEP = 5\nPACE_IF  = 1234  ; why\nPACE_FOR = 7\nPACE_SUM = 2 * STEP\n";
        assert_eq!(delays.source(), expected);
    }

    #[test]
    fn a_site_is_an_assert_that_names_a_delay() {
        let listing = "8000     assert PACE_FOR >= 0\n8000 BD  jsr PACE_IF\n8003  assert PACE_IFS";
        let sites = Delays::new(SOURCE.into()).sites(listing);
        assert_eq!(Vec::from_iter(sites), [(0x8000, vec![1])]);
    }
}
