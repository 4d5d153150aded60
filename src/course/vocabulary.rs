//! The game's public methods and sets, for code that is typed into the workbench.

use bevy::prelude::*;
use ecs_lab::Vocabulary;

use crate::{
    components::{Cell, Owner},
    resources::{self, Actions, History, Rules},
    rules::{Coord, Game, Geometry, Line, Player},
    schedule::RuleSet,
};

pub fn plugin(app: &mut App) {
    app.register_type::<Line>();
    let mut vocabulary = app.world_mut().resource_mut::<Vocabulary>();
    vocabulary.set(RuleSet::Input).set(RuleSet::Placement).set(RuleSet::ResultCheck);
    vocabulary.wrapper::<Rules>().wrapper::<History>();
    vocabulary
        .function::<Cell, _>("at", Cell::at)
        .function::<Owner, _>("player", Owner::player)
        .function::<Owner, _>("from", |player: Player| Owner::from(player))
        .function::<Owner, _>("as", |owner: Owner| owner as u8)
        .function::<Player, _>("other", Player::other)
        .function::<Player, _>("as", |player: Player| player as u8)
        .function::<Player, _>("to_string", |player: Player| player.to_string())
        .function::<resources::Result, _>("won_by", resources::Result::won_by)
        .function::<resources::Result, _>("winner", resources::Result::winner)
        .function::<resources::Result, _>("as", |result: resources::Result| result as u8)
        .function::<Actions, _>("has_moves", |actions: Actions| actions.has_moves())
        .changing::<Actions, _>("place", |mut actions: Actions, at: Coord| {
            actions.place(at);
            actions
        });
    vocabulary
        .field::<Coord, _>("row", |at| &mut at.row)
        .field::<Coord, _>("column", |at| &mut at.column)
        .function::<Coord, _>("letter", Coord::letter)
        .function::<Coord, _>("to_string", |at: Coord| at.to_string())
        .field::<Game, _>("geometry", |game| &mut game.geometry)
        .field::<Game, _>("first", |game| &mut game.first)
        .field::<Game, _>("moves", |game| &mut game.moves)
        .function::<Game, _>("mover", |game: Game, index: usize| game.mover(index))
        .function::<Game, _>("to_string", |game: Game| game.to_string());
    vocabulary
        .function::<Geometry, _>("columns", Geometry::columns)
        .function::<Geometry, _>("rows", Geometry::rows)
        .function::<Geometry, _>("k", Geometry::k)
        .function::<Geometry, _>("contains", Geometry::contains)
        .function::<Line, _>("end", Line::end)
        .function::<Geometry, _>("to_string", |board: Geometry| board.to_string())
        .iterator::<Geometry, _>("coords", |board: Geometry| Vec::from_iter(board.coords()))
        .iterator::<Geometry, _>("lines", |board: Geometry| Vec::from_iter(board.lines()))
        .iterator::<Geometry, _>("lines_from", |board: Geometry, start: Coord| {
            Vec::from_iter(board.lines_from(start))
        })
        .iterator::<Line, _>("coords", |line: Line| Vec::from_iter(line.coords()));
}
