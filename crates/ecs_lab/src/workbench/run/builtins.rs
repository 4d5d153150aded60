//! The work behind syntax that is no method: `-`, `as`, `for` and the macros.

use super::{
    Machine, Value,
    iterators::Iter,
    library::Answer,
    methods::{kind, read_only, rows, wrapped},
    numbers::cast,
};

pub fn negate(machine: &mut Machine, arguments: &[Value]) -> Answer {
    match arguments[0] {
        Value::Float(number, kind) => Ok(Value::Float(-number, kind)),
        ref number => machine.checked(Some(-number.int()), kind(number)),
    }
}

pub fn not(_: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(match arguments[0] {
        Value::Int(number, kind) => wrapped(!number, kind),
        ref truth => Value::Bool(!truth.is_true()),
    })
}

pub fn convert(_: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(cast(&arguments[0], &arguments[1]))
}

/// `[item; count]`
pub fn repeat(machine: &mut Machine, arguments: &[Value]) -> Answer {
    machine.spend(arguments[1].index())?;
    Ok(Value::list(vec![arguments[0].clone(); arguments[1].index()]))
}

pub fn call(machine: &mut Machine, arguments: &[Value]) -> Answer {
    machine.call_closure(&arguments[0], arguments[1..].to_vec())
}

pub fn print(machine: &mut Machine, arguments: &[Value]) -> Answer {
    machine.print(arguments[0].text());
    Ok(Value::unit())
}

pub fn panic(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let message: String = arguments[0].text().chars().take(200).collect();
    Err(machine.at.fault("script-panicked", &[("message", &message)]))
}

pub fn no_match(machine: &mut Machine, _: &[Value]) -> Answer {
    Err(machine.fault("script-no-arm"))
}

/// The items of a list or an `Option`.
pub fn items(_: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(arguments[0].clone().into_iter().into())
}

/// A pointer to each item of what `arguments` point at.
pub fn places(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let (length, place) =
        (machine.read(&arguments[0])?.parts().len(), machine.follow(&arguments[0])?);
    machine.spend(length)?;
    Ok(Iter::over((0..length).map(|index| Value::Place(place.part(index))).collect()).into())
}

/// A range is its two ends. Its variant is 1 if it includes the second.
pub fn numbers(_: &mut Machine, arguments: &[Value]) -> Answer {
    let [start, end] = arguments[0].parts() else {
        return Ok(Iter::over(Vec::new()).into());
    };
    Ok(Iter::Numbers(start.int(), end.int() + arguments[0].variant_index() as i128, kind(start))
        .into())
}

pub fn write_rows(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let rows = rows(machine, &arguments[0])?;
    machine.spend(rows.len())?;
    Ok(Iter::over(rows.iter().map(|(_, item)| item.clone()).collect()).into())
}

pub fn read_rows(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let rows = rows(machine, &arguments[0])?;
    machine.spend(rows.len())?;
    Ok(Iter::over(rows.iter().map(|(_, item)| read_only(machine, item)).collect::<Result<_, _>>()?)
        .into())
}
