// Integers of every width, floats, casts and conversions.
use std::cmp::Ordering;

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct XorShift(u64);

impl XorShift {
    fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn fraction(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1u32 << 24) as f32
    }
}

fn main() {
    for n in [-7i32, 0, 12] {
        println!("{} {} {} {}", n / 2, n % 5, n.div_euclid(2), n.rem_euclid(5));
        println!("{} {} {} {}", n.abs(), n.signum(), n.pow(3), n.unsigned_abs());
        println!("{} {} {} {}", n.min(3), n.max(3), n.clamp(-1, 10), n.abs_diff(5));
        println!("{} {} {} {}", n >> 1, !n, n & 0b110 | 1, n.is_negative());
        println!("{} {} {} {:?}", n as u8, n as u32, n as f32 / 2.0, usize::try_from(n).ok());
        println!("{:?} {:?}", 100i32.checked_div(n), 3usize.checked_add_signed(n as isize));
        match n.cmp(&0) {
            Ordering::Less => println!("less"),
            Ordering::Equal => println!("equal"),
            Ordering::Greater => println!("greater"),
        }
    }
    let byte = 250u8;
    println!("{:?} {:?} {:?}", byte.checked_add(10), byte.checked_sub(10), byte.checked_mul(2));
    println!("{} {} {}", byte.saturating_add(10), 3u8.saturating_sub(9), byte.saturating_mul(2));
    println!("{} {} {:?}", byte.wrapping_add(10), 0u8.wrapping_sub(1), byte.overflowing_add(6));
    println!("{} {} {}", byte.count_ones(), byte.leading_zeros(), byte.trailing_zeros());
    println!("{} {} {}", byte.rotate_left(4), byte as i8, byte << 2);
    println!("{} {} {}", 64u32.is_power_of_two(), 100u32.next_power_of_two(), 7u32.div_ceil(2));
    println!("{} {} {}", 99u32.isqrt(), 1000u32.ilog10(), 12u32.is_multiple_of(4));
    println!("{} {} {} {} {}", i8::MIN, u16::MAX, i32::MAX, i64::MIN, u64::MAX);
    println!("{} {} {} {}", 0xff, 0o17, 1_000_000i64 * 1_000_000, gcd(1071, 462));
    println!("{} {} {}", i64::from(byte), f32::from(byte), u8::from(true) + false as u8);
    let wide: u32 = byte.into();
    let narrow: Result<i8, _> = wide.try_into();
    println!("{wide} {}", narrow.is_err());

    for x in [-2.5f32, 0.49, 3.75] {
        println!("{} {} {} {} {}", x.floor(), x.ceil(), x.round(), x.trunc(), x.fract());
        println!("{} {} {} {}", x.abs(), x.signum(), x.clamp(0.0, 1.0), x.max(0.5));
        println!("{} {} {} {}", x as i32, x as u8, x % 2.0, x.rem_euclid(2.0));
        println!("{:.4} {:.4} {:.4} {:.4}", x.sqrt(), x.powi(2), x.abs().powf(1.5), x.recip());
        println!("{:.3} {:.3} {:.3} {:.3}", x.sin(), x.cos(), x.tan(), x.atan2(1.0));
        println!("{:.3} {:.3} {:.3} {:.3}", x.exp(), x.abs().ln(), x.hypot(4.0), x.to_degrees());
        println!("{} {} {:?}", x.sqrt().is_nan(), x.is_finite(), x.partial_cmp(&0.49));
    }
    println!("{} {} {}", 300.7 as u8, f32::NAN as i32, 0.1f32 as f64);
    println!("{} {}", 16_777_216f32 + 1.0, 16_777_216f64 + 1.0);
    println!("{:.3} {:.3} {:.3}", 8f64.log2(), 1000f64.log10(), 180f64.to_radians());
    println!("{} {} {}", std::f64::consts::TAU, f32::EPSILON, f64::sqrt(2.0));
    println!("{} {}", 1f32.copysign(-3.0), 2f32.mul_add(3.0, 1.0));

    let mut rng = XorShift(0x9E37_79B9_7F4A_7C15);
    println!("{} {} {}", rng.next(), rng.next() % 6, rng.fraction());
}
