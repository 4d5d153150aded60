//! Refuses text that is nested too deeply, before the recursive parser sees it.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::diagnostics::{Diagnostic, ErrorKind};

const MAX_DEPTH: usize = 300;
/// An operator may add one level to the syntax tree, and a bracket adds several.
const BRACKET_DEPTH: usize = 6;
/// The parser calls itself for what follows a keyword, an `=` or a closure's `|`.
const PREFIX_DEPTH: usize = 2;
/// The keywords that can start or continue an expression, and so add a level.
const KEYWORDS: &str = "as async become box break const dyn else fn for if impl let loop match \
    move mut raw ref return static unsafe while yield";

/// Estimates the depth of the syntax tree from above. Within each run of tokens that could be one
/// expression, it counts every token that could add a level.
pub fn check_depth(tokens: TokenStream, outer_depth: usize) -> Result<(), Diagnostic> {
    let mut depth = outer_depth;
    // An `&&`, an `||` or an `else` ends the operand before it, and the next one starts at this depth.
    let mut chain_depth = outer_depth;
    // After a `<` or a `|`, a comma may be inside generics or a closure's parameters.
    let mut comma_ends_expression = true;
    // The last two tokens. A block is `}`, a keyword is `k`, and any other word or bracket is a space.
    let mut before = [';', ';'];
    for token in tokens {
        let too_deep = || ErrorKind::TooComplex.at(token.span().into());
        let previous = before[1];
        let mut current = ' ';
        let mut starts_expression = false;
        match &token {
            TokenTree::Group(group) => {
                if depth + BRACKET_DEPTH > MAX_DEPTH {
                    return Err(too_deep());
                }
                check_depth(group.stream(), depth + BRACKET_DEPTH)?;
                // An attribute adds no level. A doc comment arrives as `#[doc = "…"]`.
                depth += usize::from(previous != '#' && previous != '!');
                current = if group.delimiter() == Delimiter::Brace { '}' } else { ' ' };
            }
            TokenTree::Punct(symbol) => {
                current = symbol.as_char();
                let is_arrow = previous == '=' && current == '>';
                let is_assignment =
                    current == '=' && previous == ' ' && symbol.spacing() == Spacing::Alone;
                starts_expression =
                    current == ';' || (current == ',' && comma_ends_expression) || is_arrow;
                // An attribute after a block starts the next item.
                starts_expression |= previous == '}' && current == '#';
                comma_ends_expression &= current != '<' && current != '|';
                if before == [' ', current] && matches!(current, '&' | '|') {
                    chain_depth += 1;
                    depth = chain_depth;
                } else if is_assignment || (current == '|' && previous != ' ') {
                    depth += PREFIX_DEPTH;
                    chain_depth += PREFIX_DEPTH;
                } else if !matches!((previous, current), (_, '#' | ':' | ',') | ('#', '!')) {
                    depth += 1;
                }
            }
            TokenTree::Ident(word) if word == "else" => {
                current = 'k';
                chain_depth += 1;
                depth = chain_depth;
            }
            TokenTree::Ident(word) => {
                starts_expression = previous == '}' && word != "as" && word != "in";
                if KEYWORDS.split_whitespace().any(|keyword| word == keyword) {
                    current = 'k';
                    depth += PREFIX_DEPTH;
                    chain_depth += usize::from(word != "as");
                }
            }
            TokenTree::Literal(_) => {}
        }
        if starts_expression {
            depth = outer_depth;
            chain_depth = outer_depth;
            comma_ends_expression = true;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        before = [previous, current];
    }
    Ok(())
}
