//! `typein renumber`, and `typein lsp` under a real client.

use typein_testkit::{output_of, tool_path, workspace};

use crate::support::{Scratch, TYPEIN, assert_says};

#[test]
fn a_renumbered_game_passes_its_script() {
    let scratch = Scratch::new();
    scratch.bring(workspace("programs/sonar.bas"));
    scratch.bring(workspace("programs/sonar.test"));
    let before = scratch.text("sonar.bas");
    let said = scratch.refusal("renumber sonar.bas --start 1000 --step 3 --in-place", 0);
    let after = scratch.text("sonar.bas");
    assert!(
        said.is_empty() && after.starts_with("1000 ") && after.contains("\n1003 "),
        "{said}"
    );
    assert_eq!(after.lines().count(), before.lines().count());
    scratch.typein("test sonar.test");
}

#[test]
fn renumber_keeps_the_files_encoding_and_its_prose() {
    let scratch = Scratch::new();
    scratch.write(
        "a.md",
        b"It costs \xA35, or 20 pence.\r\n\r\n```\r\n1 GOTO 2\r\n2 GOTO 1\r\n```\r\n",
    );
    let renumbered = b"It costs \xA35, or 20 pence.\r\n\r\n```\r\n1 GOTO 7\r\n7 GOTO 1\r\n```\r\n";
    assert_eq!(
        scratch.attempt("renumber a.md --range 2- --start 7").stdout,
        renumbered
    );
    assert_says(
        &scratch.refusal("renumber a.md -o a.md", 1),
        &["overwrite an input"],
    );
}

#[test]
fn renumber_reports_what_it_cannot_follow() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "1 GOTO 100*A\n2 GOSUB 900\n");
    let said = scratch.refusal("renumber a.bas -m zx81", 0);
    let words = [
        "10 GOTO 100*A",
        "warning[computed-jump]: line 1",
        "warning[missing-line]: line 2",
    ];
    assert_says(&said, &words);
    assert_says(
        &scratch.refusal("renumber a.bas -m zx81 --step 9995", 1),
        &["a.bas", "10005"],
    );
}

#[test]
fn neovim_gets_every_answer() {
    let Some(neovim) = tool_path("nvim") else {
        return;
    };
    let scratch = Scratch::new();
    scratch.bring(workspace("tests/editors/client.lua"));
    let mut command = scratch.command(neovim, "--headless --clean -n -S client.lua");
    for folder in ["XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
        command.env(folder, scratch.path("neovim"));
    }
    assert_says(&output_of(command.env("TYPEIN", TYPEIN)), &["all answered"]);
}
