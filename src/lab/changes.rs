//! The difference between two snapshots, a line for each value.

use std::sync::Arc;

use super::{
    pipeline::DataKind,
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
    before: &[(DataKind, String)],
    after: &[(DataKind, String)],
    lines: &mut Vec<String>,
) {
    for (DataKind { name, id, .. }, new) in after {
        if let Some(old) = lookup(before, *id) {
            if old != new {
                lines.push(format!("{subject}{name}: {old} -> {new}"));
            }
        } else if new.is_empty() {
            lines.push(format!("{subject}{name}: added"));
        } else {
            lines.push(format!("{subject}{name}: added as {new}"));
        }
    }
    for (DataKind { name, .. }, _) in
        before.iter().filter(|(kind, _)| lookup(after, kind.id).is_none())
    {
        lines.push(format!("{subject}{name}: removed"));
    }
}
