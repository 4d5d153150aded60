//! Small questions about a piece of `syn`'s tree.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{GenericArgument, PathArguments, parse::Parse, spanned::Spanned};

use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// Any other attribute, such as `cfg`, would change what the code does.
const IGNORED_ATTRIBUTES: &str = "doc allow expect warn deny forbid reflect default deref must_use \
    inline repr non_exhaustive skip cfg_attr track_caller";

/// Refuses a piece of syntax as outside the subset, and quotes its start.
pub fn unsupported(syntax: &impl Spanned) -> Diagnostic {
    let text = syntax.span().source_text().unwrap_or_default();
    let line = text.lines().map(str::trim).find(|line| !line.starts_with("//")).unwrap_or_default();
    let mut quoted: String = line.chars().filter(|&letter| letter != '`').take(32).collect();
    if quoted.len() < text.len() {
        quoted.push('…');
    }
    ErrorKind::unsupported(quoted).at(Position::of(syntax))
}

pub fn check_attributes(attributes: &[syn::Attribute]) -> Result<(), Diagnostic> {
    for attribute in attributes {
        if !IGNORED_ATTRIBUTES.split_whitespace().any(|name| last_name(attribute.path()) == name) {
            return Err(unsupported(attribute));
        }
    }
    Ok(())
}

/// Whether it is `#[cfg(feature = "…")]`. A script has no features, so what follows is left out.
pub fn needs_feature(attribute: &syn::Attribute) -> bool {
    let condition = attribute.parse_args::<syn::MetaNameValue>();
    attribute.path().is_ident("cfg") && condition.is_ok_and(|pair| pair.path.is_ident("feature"))
}

/// Returns the types between the `<` and `>` of a path's segment.
pub fn type_arguments(segment: &syn::PathSegment) -> Result<Vec<&syn::Type>, Diagnostic> {
    match &segment.arguments {
        PathArguments::None => Ok(Vec::new()),
        PathArguments::AngleBracketed(bracketed) => without_lifetimes(&bracketed.args),
        PathArguments::Parenthesized(parenthesized) => Err(unsupported(parenthesized)),
    }
}

/// Returns the types between the `::<` and `>` of a method call.
pub fn turbofish(call: &syn::ExprMethodCall) -> Result<Vec<&syn::Type>, Diagnostic> {
    let arguments = call.turbofish.iter().flat_map(|bracketed| &bracketed.args);
    // The library's `iter_combinations` always gives pairs, so its `::<2>` says nothing new.
    let gives_pairs = call.method.to_string().starts_with("iter_combinations");
    without_lifetimes(
        arguments.filter(|size| !gives_pairs || size.to_token_stream().to_string() != "2"),
    )
}

/// Lifetimes mean nothing to the interpreter, so they are left out.
fn without_lifetimes<'a>(
    arguments: impl IntoIterator<Item = &'a GenericArgument>,
) -> Result<Vec<&'a syn::Type>, Diagnostic> {
    let types = arguments.into_iter().filter_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(Ok(ty)),
        GenericArgument::Lifetime(_) => None,
        other => Some(Err(unsupported(other))),
    });
    types.collect()
}

/// Returns `Name` for `module::Name`.
pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// Returns a field's name, or its number in a tuple.
pub fn member_name(member: &syn::Member) -> String {
    match member {
        syn::Member::Named(name) => name.to_string(),
        syn::Member::Unnamed(number) => number.index.to_string(),
    }
}

/// Returns where an expression starts. Asking `syn` for its span would print all of it first.
pub fn start_of(expression: &syn::Expr) -> Position {
    use syn::Expr::*;
    match expression {
        Assign(syn::ExprAssign { left: first, .. })
        | Binary(syn::ExprBinary { left: first, .. })
        | Call(syn::ExprCall { func: first, .. })
        | Field(syn::ExprField { base: first, .. })
        | MethodCall(syn::ExprMethodCall { receiver: first, .. }) => start_of(first),
        Array(array) => array.bracket_token.span.open().into(),
        Block(block) => block.block.brace_token.span.open().into(),
        Closure(closure) => Position::of(&closure.or1_token),
        ForLoop(repeat) => Position::of(&repeat.for_token),
        If(branch) => Position::of(&branch.if_token),
        Match(choice) => Position::of(&choice.match_token),
        Paren(paren) => paren.paren_token.span.open().into(),
        Tuple(tuple) => tuple.paren_token.span.open().into(),
        _ => Position::of(expression),
    }
}

/// Returns the attributes before an expression, for the kinds of expression that can be statements.
pub fn attributes_of(expression: &syn::Expr) -> &[syn::Attribute] {
    macro_rules! of {
        ($($kind:ident)*) => {
            match expression {
                $(syn::Expr::$kind(inner) => &inner.attrs,)*
                _ => &[],
            }
        };
    }
    of!(Array Assign Binary Block Break Call Closure Continue Field ForLoop If Index Lit Loop Macro
        Match MethodCall Paren Path Reference Return Struct Try Tuple Unary While)
}

/// Parses a piece of the library, as if it were written at `span`.
pub fn parse_at<Tree: Parse>(text: &str, span: Span) -> Option<Tree> {
    syn::parse2(with_span(text.parse().ok()?, span)).ok()
}

fn with_span(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = tokens.into_iter().map(|mut token| {
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), with_span(group.stream(), span)).into();
        }
        token.set_span(span);
        token
    });
    moved.collect()
}
