//! Implements Bevy's `Reflect`, so that resources which hold these types can derive it. Rust's orphan
//! rule allows that only in this crate. The type paths are those under which `tictactoe` exports the
//! types. An opaque type is shown whole, by its `Debug` form.
#![cfg(feature = "reflect")]

use bevy_reflect::{impl_reflect, impl_reflect_opaque, std_traits::ReflectDefault};

use crate::{Coord, Game, GameError, Geometry, Line, Player};

impl_reflect! {
    #[type_path = "tictactoe::rules"]
    #[reflect(Clone, Debug, Default, PartialEq)]
    enum Player {
        Player1,
        Player2,
    }
}
impl_reflect_opaque!((in tictactoe::rules) Coord(Clone, Debug, Default, PartialEq));
impl_reflect_opaque!((in tictactoe::rules) Geometry(Clone, Debug, Default, PartialEq));
impl_reflect_opaque!((in tictactoe::rules) Line(Clone, Debug, PartialEq));
impl_reflect_opaque!((in tictactoe::rules) Game(Clone, Debug, Default, PartialEq));
impl_reflect_opaque!((in tictactoe::rules) GameError(Clone, Debug, PartialEq));
