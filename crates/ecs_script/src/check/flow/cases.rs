//! Finds a value that none of the patterns of a `match` or a `let` covers.
//!
//! This is the algorithm of Luc Maranget's "Warnings for pattern matching". The patterns are the
//! rows of a table, which at first has one column. For each *case* that the first column's type
//! has, we keep the rows that match that case, and replace the column with one for each of the
//! case's fields. If we run out of rows, then the cases that led there spell out a missing value.

use super::Budget;
use crate::{
    diagnostics::{Diagnostic, ErrorKind, Position},
    ir::{
        Definitions, Expr, ExprKind, Function, Literal, Pattern, Type, TypeKind, UnaryOperator,
        VariantIndex,
    },
};

const MAX_DEPTH: usize = 100;

pub fn check(function: &Function, definitions: &Definitions) -> Vec<Diagnostic> {
    let mut checker = Checker { definitions, budget: Budget(1_000_000), errors: Vec::new() };
    checker.check_parameters(function);
    function.body.walk(&mut |expr| checker.check_expression(expr));
    checker.errors
}

/// A pattern for each column, where `None` stands for `_`.
type Row<'p> = Vec<Option<&'p Pattern>>;

/// A set of values that no pattern in a column tells apart, except by their fields.
#[derive(Clone, Copy)]
enum Case {
    Variant(VariantIndex),
    Reference,
    /// The integers, characters or `bool`s from this one up to the next that a pattern mentions.
    Scalar(i128),
    List {
        length: usize,
        may_be_longer: bool,
    },
    /// The values that only `_` matches.
    Other,
}

struct Checker<'a> {
    definitions: &'a Definitions,
    budget: Budget,
    errors: Vec<Diagnostic>,
}

impl Checker<'_> {
    fn check_expression(&mut self, expr: &Expr) {
        match &*expr.kind {
            ExprKind::Match(value, arms) => {
                let arms = arms.iter().filter(|arm| arm.guard.is_none());
                let rows = arms.map(|arm| vec![Some(&arm.pattern)]).collect();
                if let Some(pattern) = self.missing_value(rows, &value.ty) {
                    self.errors.push(ErrorKind::MissingCase { pattern }.at(expr.position));
                }
            }
            ExprKind::Block(statements) => {
                // A `Let` whose result is the block's is a condition, which is allowed to fail.
                let count =
                    statements.len().saturating_sub(usize::from(expr.ty.kind == TypeKind::Bool));
                for statement in statements.iter().take(count) {
                    if let ExprKind::Let(pattern, value) = &*statement.kind {
                        self.check_irrefutable(pattern, &value.ty, statement.position);
                    }
                }
            }
            ExprKind::For { pattern, items, .. }
                if items.ty.kind.is_list()
                    || matches!(items.ty.kind, TypeKind::Iterator | TypeKind::Range) =>
            {
                self.check_irrefutable(pattern, &items.ty.inner(), expr.position);
            }
            ExprKind::Closure { function, .. } => self.check_parameters(function),
            _ => {}
        }
    }

    fn check_parameters(&mut self, function: &Function) {
        for (pattern, ty) in &function.parameters {
            self.check_irrefutable(pattern, ty, function.body.position);
        }
    }

    fn check_irrefutable(&mut self, pattern: &Pattern, ty: &Type, position: Position) {
        if let Some(pattern) = self.missing_value(vec![vec![Some(pattern)]], ty) {
            self.errors.push(ErrorKind::RefutablePattern { pattern }.at(position));
        }
    }

    fn missing_value(&mut self, rows: Vec<Row>, ty: &Type) -> Option<String> {
        self.missing_row(rows, std::slice::from_ref(ty), 0)?.pop()
    }

    /// Writes out values, one for each column, that no row matches.
    fn missing_row(&mut self, rows: Vec<Row>, types: &[Type], depth: usize) -> Option<Vec<String>> {
        if depth > MAX_DEPTH || rows.iter().any(|row| row.iter().all(Option::is_none)) {
            return None;
        }
        let Some((ty, other_types)) = types.split_first() else { return Some(Vec::new()) };
        let mut simple_rows = Vec::new();
        for row in &rows {
            let (&first, others) = row.split_first()?;
            for head in alternatives(first, ty) {
                self.budget.spend(row.len())?;
                simple_rows.push((head, others));
            }
        }
        let heads: Vec<_> = simple_rows.iter().filter_map(|(head, _)| *head).collect();
        for case in self.cases(ty, &heads) {
            let fields = self.field_types(case, ty);
            self.budget.spend((simple_rows.len() + 1) * (fields.len() + types.len()))?;
            let narrow = |&(head, others): &(_, &[_])| {
                Some([&field_patterns(head, case, fields.len())?, others].concat())
            };
            let narrowed = simple_rows.iter().filter_map(narrow).collect();
            if let Some(mut values) =
                self.missing_row(narrowed, &[&fields, other_types].concat(), depth + 1)
            {
                let field_values: Vec<_> = values.drain(..fields.len()).collect();
                values.insert(0, self.write(case, ty, field_values));
                return Some(values);
            }
        }
        None
    }

    /// Splits the values of `ty` as finely as the patterns `heads` do. No cases means nothing to report.
    fn cases(&self, ty: &Type, heads: &[&Pattern]) -> Vec<Case> {
        let enumeration = self.definitions.of(ty.kind).filter(|definition| definition.is_enum);
        let variant_count = enumeration.map_or(1, |definition| definition.variants.len() as u32);
        let has_variant = heads.iter().any(|head| matches!(head, Pattern::Variant(..)));
        match ty.kind {
            TypeKind::Never | TypeKind::Variable(_) => Vec::new(),
            _ if has_variant || variant_count == 0 => {
                (0..variant_count).map(VariantIndex).map(Case::Variant).collect()
            }
            _ if heads.is_empty() => vec![Case::Other],
            TypeKind::Ref | TypeKind::RefMut => vec![Case::Reference],
            TypeKind::Bool => scalar_cases(&[(0, 1)], heads),
            TypeKind::Char => scalar_cases(&[(0x20, 0xD7FF), (0, 0x1F), (0xE000, 0x10FFFF)], heads),
            // Negative numbers come last, so that the example is a natural one.
            TypeKind::Int(int) => scalar_cases(&[(0, int.max()), (int.min(), -1)], heads),
            TypeKind::Slice | TypeKind::Array(_) => list_cases(ty.kind, heads),
            TypeKind::Str | TypeKind::String | TypeKind::Float(_) => vec![Case::Other],
            _ => Vec::new(),
        }
    }

    fn field_types(&self, case: Case, ty: &Type) -> Vec<Type> {
        match case {
            Case::Variant(variant) => {
                self.definitions.fields_of(ty, variant).into_iter().map(|field| field.ty).collect()
            }
            Case::Reference => vec![ty.inner()],
            Case::List { length, .. } => vec![ty.inner(); length],
            Case::Scalar(_) | Case::Other => Vec::new(),
        }
    }

    /// Writes a case as a pattern.
    fn write(&self, case: Case, ty: &Type, mut fields: Vec<String>) -> String {
        match case {
            Case::Variant(variant) => self.write_variant(variant, ty, &fields),
            // A pattern needs no `&` to match through a reference.
            Case::Reference => fields.concat(),
            Case::Scalar(number) => match ty.kind {
                TypeKind::Bool => (number == 1).to_string(),
                TypeKind::Char => {
                    format!("{:?}", char::from_u32(number as u32).unwrap_or_default())
                }
                _ => number.to_string(),
            },
            Case::List { may_be_longer, .. } => {
                fields.extend(may_be_longer.then(|| "..".to_owned()));
                format!("[{}]", fields.join(", "))
            }
            Case::Other => "_".to_owned(),
        }
    }

    fn write_variant(&self, index: VariantIndex, ty: &Type, fields: &[String]) -> String {
        let definition = self.definitions.of(ty.kind);
        let Some((definition, variant)) =
            definition.and_then(|it| Some((it, it.variants.get(index.index())?)))
        else {
            return format!("({})", fields.join(", "));
        };
        let name = match ty.kind {
            TypeKind::Option | TypeKind::Result => variant.name.clone(),
            _ if definition.is_enum => format!("{}::{}", definition.name, variant.name),
            _ => definition.name.clone(),
        };
        if variant.has_named_fields() {
            let telling = variant.field_names().zip(fields).filter(|(_, value)| *value != "_");
            let written: String =
                telling.map(|(field, value)| format!("{field}: {value}, ")).collect();
            format!("{name} {{ {written}.. }}")
        } else if fields.is_empty() {
            name
        } else {
            format!("{name}({})", fields.join(", "))
        }
    }
}

/// Splits a pattern at each `|`, and turns whatever covers everything into `None`.
fn alternatives<'p>(pattern: Option<&'p Pattern>, ty: &Type) -> Vec<Option<&'p Pattern>> {
    match pattern {
        None | Some(Pattern::Wildcard | Pattern::Bind { .. }) => vec![None],
        Some(Pattern::Or(patterns)) => {
            patterns.iter().flat_map(|pattern| alternatives(Some(pattern), ty)).collect()
        }
        Some(Pattern::And(patterns)) => alternatives(
            patterns.iter().find(|pattern| !matches!(pattern, Pattern::Bind { .. })),
            ty,
        ),
        // The value of a constant is not known here, so it may be any that the other arms leave out.
        Some(test @ (Pattern::Equal(_) | Pattern::Range { .. }))
            if bounds(test).is_none() && !is_endless(ty) =>
        {
            vec![None]
        }
        Some(_) => vec![pattern],
    }
}

/// Whether no list of constants can cover the type.
fn is_endless(ty: &Type) -> bool {
    match ty.kind {
        TypeKind::Ref | TypeKind::RefMut => is_endless(&ty.inner()),
        kind => kind.is_text() || matches!(kind, TypeKind::Float(_)),
    }
}

/// Returns what `head` asks of the `count` fields of a case, or `None` if it does not match the case.
fn field_patterns(head: Option<&Pattern>, case: Case, count: usize) -> Option<Row<'_>> {
    let Some(head) = head else { return Some(vec![None; count]) };
    match (head, case) {
        (Pattern::Variant(variant, fields), Case::Variant(wanted))
            if variant.is_none_or(|it| it == wanted) =>
        {
            let pattern_at = |index| {
                fields.iter().find(|(field, _)| *field == index).map(|(_, pattern)| pattern)
            };
            Some((0..count).map(pattern_at).collect())
        }
        (Pattern::Deref(_, inner), Case::Reference) => Some(vec![Some(inner)]),
        (Pattern::Slice { before, rest, after }, Case::List { .. }) => {
            let skipped = count.checked_sub(before.len() + after.len())?;
            let row =
                before.iter().map(Some).chain(vec![None; skipped]).chain(after.iter().map(Some));
            (rest.is_some() || skipped == 0).then(|| row.collect())
        }
        (_, Case::Scalar(number)) => {
            bounds(head).filter(|&(low, high)| (low..=high).contains(&number)).map(|_| Vec::new())
        }
        _ => None,
    }
}

/// Cuts each of a type's `spans` of values wherever a pattern starts or ends.
fn scalar_cases(spans: &[(i128, i128)], heads: &[&Pattern]) -> Vec<Case> {
    let ends = heads
        .iter()
        .filter_map(|head| bounds(head))
        .flat_map(|(low, high)| [low, high.saturating_add(1)]);
    let mut cuts: Vec<_> = ends.chain(spans.iter().map(|&(low, _)| low)).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let cuts_within = |&(low, high): &(i128, i128)| {
        cuts.iter().copied().filter(move |cut| (low..=high).contains(cut))
    };
    spans.iter().flat_map(cuts_within).map(Case::Scalar).collect()
}

/// Lists the lengths that matter. Past some length, the patterns see no difference.
fn list_cases(kind: TypeKind, heads: &[&Pattern]) -> Vec<Case> {
    let (mut longest_exact, mut most_before, mut most_after) = (None, 0, 0);
    for head in heads {
        let Pattern::Slice { before, rest, after } = head else { return Vec::new() };
        if rest.is_none() {
            longest_exact = longest_exact.max(Some(before.len() + after.len()));
        } else {
            most_before = most_before.max(before.len());
            most_after = most_after.max(after.len());
        }
    }
    let seen = most_before + most_after;
    match (kind, longest_exact) {
        (TypeKind::Array(_), Some(length)) => vec![Case::List { length, may_be_longer: false }],
        (TypeKind::Array(Some(length)), None) => {
            vec![Case::List { length: length.min(seen), may_be_longer: length > seen }]
        }
        (TypeKind::Array(None), None) => Vec::new(),
        _ => {
            let last = seen.max(longest_exact.map_or(0, |length| length + 1));
            (0..=last).map(|length| Case::List { length, may_be_longer: length == last }).collect()
        }
    }
}

/// Returns the least and the greatest value that a literal or a range matches.
fn bounds(pattern: &Pattern) -> Option<(i128, i128)> {
    match pattern {
        Pattern::Equal(value) => scalar(value).map(|number| (number, number)),
        Pattern::Range { start, end, is_inclusive } => {
            let low = start.as_ref().map_or(Some(i128::MIN), scalar)?;
            let high = end.as_ref().map_or(Some(i128::MAX), scalar)?;
            Some((low, high.saturating_sub(i128::from(!is_inclusive))))
        }
        _ => None,
    }
}

fn scalar(expr: &Expr) -> Option<i128> {
    match &*expr.kind {
        ExprKind::Literal(Literal::Bool(value)) => Some(i128::from(*value)),
        ExprKind::Literal(Literal::Char(letter)) => Some(i128::from(u32::from(*letter))),
        ExprKind::Literal(Literal::Number(digits)) => digits.parse().ok(),
        ExprKind::Unary(UnaryOperator::Negate, inner) => scalar(inner)?.checked_neg(),
        _ => None,
    }
}
