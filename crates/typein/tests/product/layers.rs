//! Holds the crates to the order in which the manual's table has them.

use std::process::Command;

use serde_json::Value;
use typein_testkit::{output_of, workspace};

const HOSTS: [&str; 4] = ["typein", "window", "web", "files"];
const TOOLS: [&str; 2] = ["testkit", "romtool"];
const OUTSIDE_WORLD: [&str; 5] = [
    "std::fs",
    "std::net",
    "std::process",
    "std::thread",
    "Instant",
];

fn layers() -> Vec<String> {
    let manual = std::fs::read_to_string(workspace("docs/architecture.md")).unwrap();
    let table = manual
        .lines()
        .skip_while(|row| !row.starts_with("| crate |"))
        .skip(2);
    table
        .map_while(|row| Some(row.split('`').nth(1)?.into()))
        .collect()
}

fn short_name(entry: &Value) -> &str {
    entry["name"]
        .as_str()
        .unwrap()
        .trim_start_matches("typein-")
}

fn packages() -> Vec<Value> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "metadata",
        "--no-deps",
        "--offline",
        "--format-version",
        "1",
    ]);
    let all: Value = serde_json::from_str(&output_of(cargo.current_dir(workspace("")))).unwrap();
    let packages = all["packages"].as_array().unwrap().iter();
    packages
        .filter(|own| !TOOLS.contains(&short_name(own)))
        .cloned()
        .collect()
}

#[test]
fn each_crate_depends_only_on_those_below_it() {
    let layers = layers();
    let depth = |entry: &Value| {
        let found = layers.iter().position(|own| own == short_name(entry));
        found.unwrap_or_else(|| panic!("{} is not in the manual", entry["name"]))
    };
    let packages = packages();
    assert_eq!(packages.len(), layers.len());
    for package in &packages {
        let needed = package["dependencies"].as_array().unwrap().iter();
        for below in needed.filter(|own| own["path"].is_string() && own["kind"] != "dev") {
            assert!(
                depth(package) < depth(below),
                "{} uses {}",
                package["name"],
                below["name"]
            );
        }
    }
}

#[test]
fn only_the_hosts_touch_files_clocks_and_threads() {
    let below_hosts = layers()
        .into_iter()
        .filter(|own| !HOSTS.contains(&own.as_str()));
    let sources = below_hosts
        .flat_map(|name| walkdir::WalkDir::new(workspace("crates").join(name).join("src")));
    let mut count = 0;
    // A crate's `main.rs` is a command of its own.
    let is_library = |name: &str| name.ends_with(".rs") && name != "main.rs";
    for file in sources
        .flatten()
        .filter(|own| is_library(&own.file_name().to_string_lossy()))
    {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        let found = OUTSIDE_WORLD.iter().find(|name| code.contains(**name));
        assert_eq!(found, None, "{}", file.path().display());
        count += 1;
    }
    assert!(count > 100);
}
