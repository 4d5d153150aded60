//! What rustc refuses is refused here too, at the line that needs the fix.

use ecs_script::{Diagnostic, Program};

/// A comment `// error` marks the line. After a `:`, it quotes a part of the message.
#[test]
fn each_mistake_is_refused_at_its_line() {
    let mut wrong = Vec::new();
    for case in include_str!("mistakes.txt").split("=== ").skip(1) {
        let (name, text) = case.split_once('\n').unwrap();
        let (before, after) = text.split_once("// error").unwrap();
        let marked = before.lines().count();
        let advice = after.lines().next().unwrap().trim_start_matches(": ");
        let error = Program::new(text).err();
        let is_right = |error: &Diagnostic| {
            error.line() as usize == marked && error.to_string().contains(advice)
        };
        if !error.as_ref().is_some_and(is_right) {
            wrong
                .push(format!("{name}, line {marked}: {:?}", error.map(|error| error.to_string())));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_advice_leads_to_the_fix() {
    let cases = [
        ("fn main() { println!(“a”); }", "curly quote"),
        ("fn main() { let\u{a0}a = 1; }", "no-break space"),
        ("fn a(mut out: EventWriter<Ghost>) {}", "`MessageWriter`"),
        ("fn a(mut n: Local<u8>) { n = 3; }", "Put `*` before it"),
        ("fn a(mut n: Local<u8>) { let a = 1\n*n = 3; }", "`;` is missing"),
        ("fn a(ghosts: Query<&Ghost>) { ghost.0; }", "Did you mean `ghosts`?"),
        ("fn a(time: Res<Time>) { println!(\"{}\", time); }", "Put `*` before it"),
        ("fn a(mut commands: Commands) { commands.spawn(Sprite::default()); }", "exported project"),
    ];
    for (items, advice) in cases {
        let main = if items.contains("fn main") { "" } else { "fn main() {}" };
        let text =
            format!("use bevy::prelude::*; #[derive(Component)] struct Ghost(u8); {main} {items}");
        let error = Program::new(&text).err().unwrap().to_string();
        assert!(error.contains(advice), "{items}: {error}");
    }
}
