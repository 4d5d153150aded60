//! The mathematical constants of `std::f32::consts` and `std::f64::consts`.

use crate::library::{Native, bindings};

/// Lists the constants of one float type.
macro_rules! constants_of {
    ($float:ident) => {
        bindings! { machine;
            /// Is half a turn in radians.
            fn std::$float::consts::PI() -> $float { const }

            /// Is a whole turn in radians.
            fn std::$float::consts::TAU() -> $float { const }

            /// Is a quarter of a turn.
            fn std::$float::consts::FRAC_PI_2() -> $float { const }

            /// Is a sixth of a turn.
            fn std::$float::consts::FRAC_PI_3() -> $float { const }

            /// Is an eighth of a turn.
            fn std::$float::consts::FRAC_PI_4() -> $float { const }

            /// Is a twelfth of a turn.
            fn std::$float::consts::FRAC_PI_6() -> $float { const }

            /// Is a sixteenth of a turn.
            fn std::$float::consts::FRAC_PI_8() -> $float { const }

            /// Is one divided by π.
            fn std::$float::consts::FRAC_1_PI() -> $float { const }

            /// Is the square root of 2.
            fn std::$float::consts::SQRT_2() -> $float { const }

            /// Is one divided by the square root of 2.
            fn std::$float::consts::FRAC_1_SQRT_2() -> $float { const }

            /// Is Euler's number.
            fn std::$float::consts::E() -> $float { const }

            /// Is the natural logarithm of 2.
            fn std::$float::consts::LN_2() -> $float { const }

            /// Is the natural logarithm of 10.
            fn std::$float::consts::LN_10() -> $float { const }
        }
    };
}

pub const NARROW: &[Native] = constants_of!(f32);
pub const WIDE: &[Native] = constants_of!(f64);
