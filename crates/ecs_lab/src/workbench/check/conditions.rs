//! Run conditions. Each of Bevy's own is written out as the small function that it is.

use syn::{Expr, parse_quote_spanned, spanned::Spanned};

use super::{Checked, Checker, plugin::path_name};
use crate::workbench::{
    definitions::type_arguments,
    fault::{Position, unsupported},
    tree::{Parameter, ScriptSystem},
    types::{Kind, Type},
};

/// A condition's queries must be read-only, and for those Bevy needs their number in advance.
const MOST_PARAMETERS: usize = 3;

impl Checker {
    /// Returns the condition as a system, and whether it is inside a `not`.
    pub(super) fn condition(&mut self, syntax: &Expr) -> Checked<(ScriptSystem, bool)> {
        let (path, arguments) = match syntax {
            Expr::Call(call) => (&*call.func, Vec::from_iter(&call.args)),
            _ => (syntax, Vec::new()),
        };
        let (Expr::Path(syn::ExprPath { path: written, .. }), Some(name)) = (path, path_name(path))
        else {
            return Err(unsupported(syntax));
        };
        let types = written.segments.last().map(|it| type_arguments(&it.arguments)).transpose()?;
        let types =
            types.into_iter().flatten().map(|it| self.resolve(it)).collect::<Checked<Vec<_>>>()?;
        let span = syntax.span();
        let (parameter, body): (Type, Expr) = match (name.as_str(), &types[..], &arguments[..]) {
            ("not", [], [inner]) => {
                return self.condition(inner).map(|(system, is_negated)| (system, !is_negated));
            }
            ("in_state", [], [state]) => {
                let states = self.value(state)?.1;
                (
                    Kind::Res.of([Kind::State.of([states])]),
                    parse_quote_spanned!(span=> *it == (#state)),
                )
            }
            ("resource_equals", [], [value]) => {
                (Kind::Res.of([self.value(value)?.1]), parse_quote_spanned!(span=> *it == (#value)))
            }
            ("resource_changed", [resource], []) => {
                (Kind::Res.of([resource.clone()]), parse_quote_spanned!(span=> it.is_changed()))
            }
            ("any_with_component", [component], []) => (
                Kind::Query.of([Type::unit(), Kind::With.of([component.clone()])]),
                parse_quote_spanned!(span=> !it.is_empty()),
            ),
            ("on_message", [message], []) => (
                Kind::MessageReader.of([message.clone()]),
                parse_quote_spanned!(span=> it.read().count() > 0),
            ),
            (_, [], []) if matches!(syntax, Expr::Path(_)) => {
                return Ok((self.own_condition(syntax)?, false));
            }
            _ => return Err(unsupported(syntax)),
        };
        let at = Position::of(syntax);
        let parameters = vec![(at, self.parameter(at, &parameter)?)];
        let pattern: syn::Pat = parse_quote_spanned!(span=> mut it);
        let function = self.add_function(
            vec![(&pattern, parameter)],
            Kind::Bool.plain(),
            |checker, truth| checker.expect(&body, truth),
        )?;
        Ok((
            ScriptSystem {
                name,
                source: String::new(),
                function,
                parameters,
                constraints: Vec::new(),
                transition: None,
            },
            false,
        ))
    }

    fn own_condition(&self, syntax: &Expr) -> Checked<ScriptSystem> {
        let system = self.system(self.system_named(syntax)?)?;
        let only_reads = |(_, parameter): &(Position, Parameter)| {
            parameter.written().is_empty()
                && !matches!(parameter, Parameter::Commands | Parameter::On(_))
        };
        let returns_bool = self.signatures[system.function].result.kind == Kind::Bool;
        if returns_bool
            && system.parameters.len() <= MOST_PARAMETERS
            && system.parameters.iter().all(only_reads)
        {
            return Ok(system);
        }
        Err(Position::of(syntax).fault("script-condition", &[]))
    }
}
