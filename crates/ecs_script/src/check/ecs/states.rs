//! Sub-states and computed states, which follow other states.

use syn::{parse::ParseStream, parse_quote_spanned, spanned::Spanned};

use crate::{
    check::{Checked, Checker, body::Target},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::unsupported,
};

impl Checker<'_> {
    /// Gives a sub-state the function `should_exist`, which Bevy derives from its `#[source(…)]`.
    pub fn declare_source(&mut self, id: DefinitionId, attribute: &syn::Attribute) -> Checked<()> {
        let parser = |input: ParseStream| {
            let source: syn::Type = input.parse()?;
            input.parse::<syn::Token![=]>()?;
            Ok((source, syn::Pat::parse_multi(input)?))
        };
        let (source, pattern) =
            attribute.parse_args_with(parser).map_err(|_| unsupported(attribute))?;
        self.scope.types.push(("SubState".to_owned(), self.definitions[id].kind.into()));
        self.declare_impl(&parse_quote_spanned! {attribute.span()=>
            impl SubState {
                pub fn should_exist(source: #source) -> Option<Self> {
                    if let #pattern = source { Some(Self::default()) } else { None }
                }
            }
        })
    }

    pub(super) fn derived_state(&mut self, position: Position, ty: &Type) -> Checked<DerivedState> {
        let invalid =
            ErrorKind::NeedsDerive { name: self.type_name(ty), what: "SubStates".to_owned() };
        let find = |name| self.associated_functions(ty.kind, name).first().copied();
        let should_exist = find("should_exist");
        let Some(target @ Target::Template(template)) = should_exist.or(find("compute")) else {
            return Err(invalid.at(position));
        };
        let signature = self.signature_of(position, target, None, &[])?;
        let ([source], true) =
            (&signature.parameters[..], signature.result == TypeKind::Option.of([ty.clone()]))
        else {
            return Err(invalid.at(position));
        };
        self.check_source(position, &source.ty)?;
        let state = self.state_type(position, ty)?;
        self.inserted.push(state.current);
        Ok(DerivedState {
            state,
            source: source.ty.clone(),
            compute: self.instance(template, Vec::new())?,
            is_sub_state: should_exist.is_some(),
        })
    }

    fn check_source(&mut self, position: Position, source: &Type) -> Checked<()> {
        match source.kind {
            TypeKind::Tuple | TypeKind::Option => {
                source.arguments.iter().try_for_each(|part| self.check_source(position, part))
            }
            _ => self.state_type(position, source).map(drop),
        }
    }
}
