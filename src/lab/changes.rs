//! The difference between two snapshots, a line for each value.

use std::sync::Arc;

use super::{
    pipeline::Datum,
    snapshot::{Snapshot, lookup},
};

/// Lines such as `b2 Owner: Nobody -> Player1`: entities first, then resources.
pub fn changes(before: &Snapshot, after: &Snapshot) -> Vec<String> {
    let mut lines = Vec::new();
    let untouched = before.rows.len() == after.rows.len()
        && before.rows.iter().zip(&after.rows).all(|(old, new)| Arc::ptr_eq(old, new));
    if !untouched {
        let mut old_rows = before.by_entity();
        for row in &after.rows {
            match old_rows.remove(&row.entity) {
                Some(old) => {
                    compare(&format!("{} ", row.name), &old.values, &row.values, &mut lines)
                }
                None => lines.push(format!("{}: spawned", row.name)),
            }
        }
        lines.extend(old_rows.values().map(|row| format!("{}: despawned", row.name)));
    }
    compare("", &before.resources, &after.resources, &mut lines);
    lines
}

fn compare(
    subject: &str,
    before: &[(Datum, String)],
    after: &[(Datum, String)],
    lines: &mut Vec<String>,
) {
    for (Datum { name, id, .. }, new) in after {
        match lookup(before, *id) {
            Some(old) if old == new => {}
            Some(old) => lines.push(format!("{subject}{name}: {old} -> {new}")),
            None if new.is_empty() => lines.push(format!("{subject}{name}: added")),
            None => lines.push(format!("{subject}{name}: added as {new}")),
        }
    }
    for (Datum { name, .. }, _) in
        before.iter().filter(|(datum, _)| lookup(after, datum.id).is_none())
    {
        lines.push(format!("{subject}{name}: removed"));
    }
}
