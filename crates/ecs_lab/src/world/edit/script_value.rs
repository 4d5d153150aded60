//! Changing a script's own component or resource. Reflection cannot see its fields, so the interpreter does it.

use bevy::prelude::*;
use ecs_script::set_script_field;

use super::{ValueEdit, cannot_edit};
use crate::{data_kind::DataKind, translations::Notice};

/// Each field is typed whole, so `path` is one index.
pub fn edit_script_value(
    world: &mut World,
    entity: Entity,
    kind: &DataKind,
    path: &[usize],
    edit: &ValueEdit,
) -> Result<(), Notice> {
    let (&[index], ValueEdit::Text(text)) = (path, edit) else {
        return Err(cannot_edit());
    };
    set_script_field(world, entity, kind.id, index, text).map_err(|error| error.message())
}
