//! Which borrows a call's result keeps, as far as the function's signature tells.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{FnArg, Signature};

/// The arguments that stay borrowed for as long as a call's result is in use.
#[derive(Clone, Copy)]
pub enum Lender {
    Nothing,
    Argument(usize),
    AllArguments,
    /// The result is an iterator whose items borrow from the receiver too, as those of `iter` do.
    Iteration,
    /// The result holds items of the receiver, which is an iterator, as that of `find` does.
    Items,
}

impl Lender {
    /// Applies Rust's rules for lifetimes that are left out. Named lifetimes are not followed.
    pub fn of_script_function(signature: &Signature) -> Self {
        let result = Words::of(&signature.output);
        if !result.has_any(&["&", "'_", "impl"])
            || result.has_named_lifetime()
            || result.has_any(&["use"])
        {
            return Self::Nothing;
        }
        // The `&` of `impl Fn(&str)` or `fn(&str)` has nothing to do with the parameters.
        if result.has_any(&["Fn", "FnMut", "FnOnce", "fn"]) {
            return Self::Nothing;
        }
        let is_reference = |input: &FnArg| {
            let words = Words::of_parameter(input);
            words.starts_with("&") && !words.has_named_lifetime()
        };
        let references: Vec<_> =
            signature.inputs.iter().enumerate().filter(|(_, input)| is_reference(input)).collect();
        match references[..] {
            [(index, FnArg::Receiver(_)), ..] | [(index, _)] => Self::Argument(index),
            _ => Self::Nothing,
        }
    }

    /// The two flags say whether the types that are written for the result and for the receiver
    /// keep something borrowed, as `EntityCommands` does.
    pub fn of_library_function(
        name: &str,
        signature: &Signature,
        result_borrows: bool,
        receiver_borrows: bool,
    ) -> Self {
        let Some(this) =
            signature.inputs.first().filter(|input| Words::of(input).starts_with("this"))
        else {
            return Self::Nothing;
        };
        let (receiver, result) = (Words::of_parameter(this), Words::of(&signature.output));
        match name {
            "iter" | "iter_mut" | "values" | "values_mut" | "keys" if receiver.starts_with("&") => {
                return Self::Iteration;
            }
            "next" | "find" | "last" | "nth" | "min" | "max" | "min_by" | "max_by"
            | "min_by_key" | "max_by_key" | "collect"
                if receiver.has_any(&["Iterator"]) =>
            {
                return Self::Items;
            }
            _ => {}
        }
        let lends = if result.has_named_lifetime() || matches!(name, "clone" | "to_owned") {
            false
        } else if receiver.starts_with("&") && receiver.has_any(&["Iterator"]) {
            // An item borrows from the collection, and not from the iterator that gave it.
            matches!(name, "by_ref" | "peek" | "peek_mut")
        } else if receiver.starts_with("&") {
            result_borrows
                || result.has_any(&["&", "Iterator", "Item", "ItemMut"])
                || result.has_numbered_field()
        } else if receiver.starts_with("Iterator") {
            return if result.has_any(&["Iterator"]) { Self::AllArguments } else { Self::Nothing };
        } else {
            let is_wrapper = receiver.starts_with("Option") || receiver.starts_with("Result");
            receiver_borrows || is_wrapper && matches!(name, "unwrap" | "expect" | "ok")
        };
        if lends { Self::Argument(0) } else { Self::Nothing }
    }

    pub(super) fn keeps(self, argument: usize) -> bool {
        match self {
            Self::Nothing | Self::Items => false,
            Self::Iteration => argument == 0,
            Self::Argument(index) => index == argument,
            Self::AllArguments => true,
        }
    }
}

/// The names, lifetimes and punctuation marks that a type is written with.
struct Words(Vec<String>);

impl Words {
    fn of(syntax: &impl ToTokens) -> Self {
        let mut words = Self(Vec::new());
        words.add(syntax.to_token_stream());
        words
    }

    fn of_parameter(input: &FnArg) -> Self {
        match input {
            FnArg::Receiver(receiver) => Self::of(receiver),
            FnArg::Typed(parameter) => Self::of(&parameter.ty),
        }
    }

    fn add(&mut self, tokens: TokenStream) {
        for token in tokens {
            match (token, self.0.last_mut()) {
                (TokenTree::Group(group), _) => self.add(group.stream()),
                // A lifetime is two tokens, of which the first is the apostrophe.
                (name, Some(last)) if last == "'" => last.push_str(&name.to_string()),
                (token, _) => self.0.push(token.to_string()),
            }
        }
    }

    fn starts_with(&self, wanted: &str) -> bool {
        self.0.first().is_some_and(|word| word == wanted)
    }

    fn has_any(&self, wanted: &[&str]) -> bool {
        self.0.iter().any(|word| wanted.contains(&word.as_str()))
    }

    fn has_named_lifetime(&self) -> bool {
        self.0.iter().any(|word| word.starts_with('\'') && word != "'_")
    }

    /// Whether it has one of the library's `Field0`, `Field1` and so on.
    fn has_numbered_field(&self) -> bool {
        self.0
            .iter()
            .filter_map(|word| word.strip_prefix("Field"))
            .any(|number| number.parse::<u8>().is_ok())
    }
}
