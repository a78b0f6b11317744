use typein_model::Model;

use super::{Grammar, Statement, parse_line, parse_text};
use crate::{Listing, SourceLine, Spelling, tokenize_command};

#[test]
fn each_expression_spans_its_own_text() {
    let text = r#"PRINT 1+LEN(A$(2 TO 3))*-B;"HI""#;
    let listing = Listing {
        lines: vec![SourceLine::new(10, text)],
    };
    let tree = parse_text(&listing, Grammar::BOOK, None);
    let mut parts = Vec::new();
    for expr in tree.steps[0].statement.expressions() {
        expr.walk(&mut |part| parts.push(&text[part.columns.clone()]));
    }
    assert_eq!(
        parts[..4],
        [&text[6..26], "1", &text[8..26], "LEN(A$(2 TO 3))"]
    );
    assert_eq!(parts[4], "A$(2 TO 3)");
    assert_eq!(parts[6..], ["2", "3", "-B", "B", "\"HI\""]);
}

#[test]
fn a_stored_line_is_parsed_as_it_lies_in_memory() {
    for model in Model::ALL {
        let spelling = Spelling::usual(model);
        let stored = tokenize_command("IF A=1 THEN GOTO 10", spelling, &mut Vec::new());
        let statements = parse_line(model, &stored);
        assert!(matches!(
            statements[..],
            [Statement::If(_), Statement::Goto(_)]
        ));
    }
}
