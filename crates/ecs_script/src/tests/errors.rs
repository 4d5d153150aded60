//! Each stage reports its errors with the right kind, at the right line.

use super::{new_app, run_in};
use crate::{
    ENGLISH,
    diagnostics::ErrorKind::{self, *},
    run::Value,
};

/// In each text, the mistake is on the second line.
#[track_caller]
fn assert_error(text: &str, expected: ErrorKind) {
    let error = run_in(&mut new_app(), text, 1).unwrap_err();
    assert_eq!((error.line(), *error.kind), (2, expected), "{text}");
}

#[test]
fn a_file_that_ends_too_early_has_its_error_at_the_end() {
    for ending in ["total", "fn", "fn half(", "struct Cell", "#[derive(Debug)]", "const A: u8 = 1"]
    {
        let text = format!("fn plugin(app: &mut App) {{}}\n{ending}\n");
        let error = run_in(&mut new_app(), &text, 1).unwrap_err();
        assert_eq!(error.line(), 2, "{ending}: {error}");
    }
}

#[test]
fn errors_before_the_script_starts() {
    let owned = str::to_owned;
    assert_error("fn main() {\n(1; }", Unbalanced);
    assert_error("fn main() {\nvar a = 1; }", CSharp { word: "var", rust: "let count = 0;" });
    assert_error(
        "fn main() { let count = 1;\ncuont; }",
        Misspelt { name: owned("cuont"), similar: owned("count") },
    );
    assert_error("fn main() { let a = 1;\na = 2; }", NotMutable { name: owned("a") });
    assert_error("fn main() {\nlet a: u8 = 256; }", Overflow { name: "u8", least: 0, most: 255 });
    assert_error(
        "fn main() {\nlet a: bool = \"\"; }",
        Mismatch { expected: owned("bool"), found: owned("&str") },
    );
    assert_error("fn main() {\nlet a = default(); }", NeedsAnnotation);
    assert_error("fn main() {}\nstruct A(Option<A>);", RecursiveType { name: owned("A") });
}

#[test]
fn errors_while_the_script_runs() {
    assert_error("fn main() {\n[1, 2][2]; }", OutOfBounds { index: 2, length: 2 });
    assert_error("fn main() {\ni8::MIN % -1; }", Overflow { name: "i8", least: -128, most: 127 });
    assert_error("fn main() { (0..3).for_each(|divisor| {\n1 / divisor; }); }", DivisionByZero);
    assert_error("fn main() {\nmatch 2 { 1 => {} } }", NoMatchingArm);
    assert_error("fn main() {\nloop {} }", EndlessLoop);
}

#[test]
fn each_limit_on_types_is_reported_as_what_it_is() {
    let types = |derive: &str, count: usize| -> String {
        (0..count)
            .map(|number| format!("#[derive({derive})] enum {derive}{number} {{ A }} "))
            .collect()
    };
    let at_limit = format!("fn main() {{}} {}{}", types("States", 4), types("Clone", 296));
    assert!(run_in(&mut new_app(), &at_limit, 1).is_ok());
    assert_error(&format!("{at_limit}\nstruct More;"), TooManyDefinitions { count: 300 });
    let resources = format!("fn main() {{}}\n{}", types("Resource", 33));
    assert_error(&resources, TooManyResources { count: 32 });
    let components = format!("fn main() {{}}\n{}", types("Component", 65));
    assert_error(&components, TooManyTypes { count: 64, name: "Component".to_owned() });
}

#[test]
fn a_value_of_the_wrong_kind_is_an_error_and_no_default() {
    assert_eq!(Value::Bool(true).as_int(), Err(WrongKind { expected: "{integer}" }.into()));
    assert_eq!(Value::usize(1).as_bool(), Err(WrongKind { expected: "bool" }.into()));
    assert!(Value::usize(1).fields().is_err() && Value::UNIT.as_str().is_err());
}

#[test]
fn each_kind_of_error_has_a_message_that_uses_all_of_its_fields() {
    for kind in ErrorKind::one_of_each() {
        let message = kind.message();
        let line = ENGLISH.lines().find(|line| line.starts_with(&format!("{} = ", message.id)));
        let is_used = |(name, _): &(&str, _)| line.unwrap().contains(&format!("{{ ${name} }}"));
        assert!(line.is_some() && message.arguments.iter().all(is_used), "{kind:?}");
        assert!(!message.to_string().contains("{$"), "{message}");
    }
}
