//! Introduces the plain Rust types of `rules` to Bevy's reflection, so that resources which hold
//! them can derive `Reflect`. "Opaque" means they are shown whole, by their `Debug` form.

use bevy::reflect::{impl_reflect, impl_reflect_opaque, std_traits::ReflectDefault};

use crate::rules::{Coord, Game, GameError, Geometry, Line, Player};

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
