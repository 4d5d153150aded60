//! Arithmetic, casts and printing, where a wrong width or rounding would show.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources::*};

const SCALE: i64 = 1_000_000_007 * 3;
const HALF: f32 = 1.0 / 2.0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Size {
    Small,
    Large,
}

fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

fn integers(cells: Query<(&Cell, &Owner), Changed<Owner>>, turn: Res<Turn>) {
    for (cell, owner) in cells.iter().filter(|(_, owner)| **owner != Owner::Nobody) {
        let (row, signed) = (cell.row, cell.column as i32 - 2);
        let wide = 200 + 55;
        let narrow = 250 + row % 5;
        println!("{} {} {}", wide * 2, narrow.wrapping_add(9), narrow.saturating_add(9));
        println!("{:?} {:?} {}", row.checked_sub(1), narrow.checked_add(4), row.saturating_sub(2));
        println!("{} {} {} {}", signed / 2, signed % 2, signed.rem_euclid(3), -signed);
        println!("{} {} {} {}", signed as u8, narrow as i8, signed as u64, (SCALE * 4) as i32);
        println!("{} {} {} {}", !row, !signed, signed >> 1, narrow << 3);
        println!("{} {} {}", row & 6 | 1 ^ 8, row.wrapping_sub(7), narrow.wrapping_mul(narrow));
        println!("{} {} {} {}", signed.abs(), signed.signum(), signed.pow(3), row.abs_diff(2));
        println!("{} {} {}", signed.min(0), row.max(1), signed.clamp(-1, 1));
        println!("{} {} {}", row.is_multiple_of(2), factorial(u64::from(row)), i8::MIN + 1);
        println!("{} {} {}", *owner as u8, turn.0 as usize, Size::Large as i32 + (row > 0) as i32);
        let mut total: usize = row.into();
        total += 7;
        total *= 3;
        total /= 2;
        total %= 11;
        total <<= 2;
        total ^= 5;
        println!("{total} {} {}", u16::MAX, Size::Small < Size::Large);
    }
}

fn floats(cells: Query<&Cell, Changed<Owner>>, time: Res<Time>) {
    for cell in cells.iter().take(2) {
        let (single, double) = (cell.row as f32 / 3.0 + 0.1, f64::from(cell.column) / 3.0 - 0.7);
        println!("{single} {double} {single:?} {double:.3} {}", 0.1 + 0.2);
        println!("{} {} {}", single * HALF % 0.25, single as f64, double as f32);
        println!("{} {} {} {}", single.floor(), single.ceil(), double.round(), double.abs());
        println!("{} {} {} {}", single.sqrt(), double.sqrt(), single.sin(), double.cos());
        println!("{} {} {}", (single * 900.0) as u8, (double * 9.0) as u32, double.sqrt() as i32);
        println!("{} {} {}", single.max(0.5), double.min(0.0), single.clamp(0.2, 0.4));
        println!("{} {} {}", single / 0.0, double.sqrt() == double.sqrt(), 16_777_217 as f32);
        println!("{} {}", time.delta_secs(), time.elapsed_secs_f64() > 1.0 || single < 0.2);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, (integers, floats).chain().after(RuleSet::ResultCheck));
}
