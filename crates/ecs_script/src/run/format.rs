//! Writes values as text, as `format!` does. Rust's own formatter does most of the work.

use std::{
    cell::RefCell,
    fmt::{self, Alignment, Write},
};

use super::{
    Evaluated, Machine, Opaque, Template, Value,
    printed::{Printed, Replacement, Styled},
};
use crate::{diagnostics::ErrorKind, ir::*};

/// The longest text that one `format!` may make.
const MAX_LENGTH: usize = 1 << 20;
/// Rust's formatter panics at a greater width or precision.
const MAX_COUNT: usize = u16::MAX as usize;
const STEPS_PER_VALUE: usize = 60;

/// Collects text up to a limit. Rust takes a fill only from a literal format string, so a script's
/// is asked for as [`FILL`] and put in here.
struct Writer {
    text: String,
    fill: char,
}

const FILL: &str = "\u{ffff}";

impl Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text == FILL {
            self.text.push(self.fill)
        } else {
            self.text.push_str(text)
        }
        if self.text.len() > MAX_LENGTH { Err(fmt::Error) } else { Ok(()) }
    }
}

/// Calls `write!` with the literal format string that has the flags whose conditions hold.
macro_rules! write_with_flags {
    ($writer:ident, $value:ident, $width:ident, $precision:ident, [$($flag:literal)*]) => {
        match $precision {
            Some(precision) => write!($writer, concat!("{:", $($flag,)* "1$.2$}"), $value, $width, precision),
            None => write!($writer, concat!("{:", $($flag,)* "1$}"), $value, $width),
        }
    };
    ($($name:ident,)* [$($flag:literal)*] $condition:expr => $next:literal $(, $rest:expr => $later:literal)*) => {
        if $condition {
            write_with_flags!($($name,)* [$($flag)* $next] $($rest => $later),*)
        } else {
            write_with_flags!($($name,)* [$($flag)*] $($rest => $later),*)
        }
    };
}

fn write_with_spec(
    writer: &mut Writer,
    value: &Styled,
    Options { spec, width, precision }: Options,
) -> fmt::Result {
    writer.fill = spec.fill.unwrap_or(' ');
    let FormatSpec { has_plus, is_alternate, .. } = spec;
    macro_rules! write_after {
        ($($alignment:literal)? $(, $condition:expr => $zeros:literal)?) => {
            write_with_flags!(writer, value, width, precision, [$($alignment)?] has_plus => "+", is_alternate => "#" $(, $condition => $zeros)?)
        };
    }
    match spec.align.filter(|_| !spec.has_zeros) {
        Some(Alignment::Left) => write_after!("\u{ffff}<"),
        Some(Alignment::Center) => write_after!("\u{ffff}^"),
        Some(Alignment::Right) => write_after!("\u{ffff}>"),
        None => write_after!(, spec.has_zeros => "0"),
    }
}

/// How one value is to be written. A script's `Formatter` is a tuple of the text so far and this.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub spec: FormatSpec,
    width: usize,
    precision: Option<usize>,
}

impl Opaque for Options {}

impl fmt::Debug for Options {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Options")
    }
}

impl Machine<'_> {
    pub(super) fn format(&mut self, template: &Template, values: &[Value]) -> Evaluated<String> {
        let mut text = String::new();
        for piece in &template.pieces {
            match *piece {
                FormatPiece::Text(ref literal) => text += literal,
                FormatPiece::Argument { index, spec } => {
                    let count = |count| match count {
                        FormatCount::Written(number) => Ok(number.min(MAX_COUNT)),
                        FormatCount::Argument(index) => {
                            values[index].as_usize().map(|number| number.min(MAX_COUNT))
                        }
                    };
                    let width = spec.width.map(count).transpose()?.unwrap_or(0);
                    let precision = spec.precision.map(count).transpose()?;
                    text += &self.write_value(
                        &values[index],
                        &template.types[index],
                        Options { spec, width, precision },
                    )?;
                }
            }
            if text.len() > MAX_LENGTH {
                return Err(ErrorKind::TextTooLong { count: MAX_LENGTH }.into());
            }
        }
        self.memory.allocate_text(text.len())?;
        Ok(text)
    }

    /// Writes one value as `{}` or `{:?}` does.
    pub fn text_of(&mut self, value: &Value, ty: &Type, style: FormatStyle) -> Evaluated<String> {
        let spec = FormatSpec { style, ..FormatSpec::default() };
        self.write_value(value, ty, Options { spec, ..Options::default() })
    }

    pub fn write_value(&mut self, value: &Value, ty: &Type, options: Options) -> Evaluated<String> {
        let Options { spec, width, precision } = options;
        let code = self.code;
        let error = RefCell::new(None);
        let machine = RefCell::new(&mut *self);
        let hook = |Printed { value, ty, depth, .. }: &Printed, wanted| {
            let ask = |machine: &mut Self| machine.replacement(value, ty, wanted, options);
            let replacement = machine.borrow_mut().nested(*depth, ask).map_err(|cause| {
                *error.borrow_mut() = Some(cause);
                fmt::Error
            })?;
            let is_hexadecimal = matches!(
                (spec.style, value),
                (FormatStyle::LowerHex | FormatStyle::UpperHex, Value::Int(..))
            );
            Ok(replacement.or(is_hexadecimal.then_some(Replacement::Hexadecimal(spec.style))))
        };
        let printed = Printed {
            value,
            ty: ty.clone(),
            definitions: &code.definitions,
            formats: code.formats,
            hook: Some(&hook),
            depth: 0,
        };
        let mut writer = Writer { text: String::new(), fill: ' ' };
        let result = write_with_spec(&mut writer, &Styled(printed, spec.style), options);
        let error = error.into_inner();
        result.map_err(|_| {
            error.unwrap_or_else(|| ErrorKind::TextTooLong { count: MAX_LENGTH }.into())
        })?;
        self.spend(writer.text.len() / 8 + 4 * (width + precision.unwrap_or(0)))?;
        Ok(writer.text)
    }

    fn replacement(
        &mut self,
        value: &Value,
        ty: &Type,
        wanted: Trait,
        options: Options,
    ) -> Evaluated<Option<Replacement>> {
        self.spend(STEPS_PER_VALUE)?;
        if let Value::Pointer(_) = value
            && !matches!(ty.kind, TypeKind::Ref | TypeKind::Single)
        {
            return Ok(Some(Replacement::Pointee(self.read(value)?)));
        }
        if ty.kind == TypeKind::Iterator && wanted == Trait::Display {
            let letters = self.collect(&mut value.clone())?;
            return Ok(Some(Replacement::Text(
                letters.iter().map(Value::as_char).collect::<Evaluated<_>>()?,
            )));
        }
        let TypeKind::Defined(id) = ty.kind else { return Ok(None) };
        let definition = &self.code.definitions[id];
        let text = match definition.implementation(wanted) {
            Some(callee @ Callee::Function(_)) => {
                let formatter = Value::tuple([Value::string(""), Value::opaque(options)]);
                let write = |machine: &mut Self, place| {
                    machine.call(callee, vec![value.clone(), Value::Pointer(place)])
                };
                let (_, formatter) =
                    self.nested(4, |machine| machine.with_temporary(formatter, write))?;
                formatter.item(0)?.clone()
            }
            Some(callee) => self.call(callee, vec![value.clone()])?,
            None if definition.host().is_some_and(|host| host.is_opaque) => {
                Value::string(self.host.debug(value, id).ok_or(ErrorKind::CannotConvert)?)
            }
            None => return Ok(None),
        };
        Ok(Some(Replacement::Text(text.as_str()?.to_owned())))
    }
}
