// Widths, alignment, precision, signs, bases, and the two forms of Debug.
use std::fmt::{self, Write};

#[derive(Debug)]
struct Unit;

#[derive(Debug)]
struct Pair(i32, f32);

#[derive(Debug)]
enum Shape {
    Dot,
    Circle(f64),
    Label { text: String, corner: (u8, u8) },
}

struct Clock(u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

struct Board([[char; 2]; 2]);

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for [left, right] in self.0 {
            writeln!(f, "{left}|{right}")?;
        }
        write!(f, "---")
    }
}

fn main() {
    let (name, score, ratio) = ("Ada", 42, 2.0f32 / 3.0);
    println!("[{name:8}] [{name:<8}] [{name:>8}] [{name:^8}] [{name:*^9}] [{name:.2}]");
    println!("[{score:6}] [{score:<6}] [{score:^6}] [{score:06}] [{score:+}] [{:05}]", -score);
    println!("[{ratio}] [{ratio:.0}] [{ratio:.3}] [{ratio:8.2}] [{ratio:<8.1}] [{ratio:+08.2}]");
    println!("{score:b} {score:o} {score:x} {score:X} {score:#x} {score:#010b} {:02X}", 10u8);
    println!("{:x} {:e} {:.2e}", -1i8, 1500.0, 0.00123);
    println!("{0} {1} {0} {who} {1:?}", "a", "b", who = name);
    let (width, digits) = (7, 2);
    println!("[{ratio:width$.digits$}] [{:>1$}] [{2:-<w$}]", score, 5, 'x', w = 4);
    println!("[{:.*}] {{}} {{{score}}} 100%", 1, 2.25);
    println!("[{:6}] [{:>3}] [{:é>4}]", true, 'c', "ñ");
    println!("{} {:?} {} {:?}", 1.0, 1.0, 1e21, 1e21);
    println!("{} {:?} {} {}", 0.1 + 0.2, 1e-7, 0.1f32 + 0.2, -0.0);
    println!("{} {} {:.1}", f32::NAN, f32::INFINITY, f64::NEG_INFINITY);
    println!("{:?} {:?} {:?} {:?}", "it's \"so\"\n", '\'', (), (1,));
    println!("{:?} {:?} {:?}", 1..4, 1..=4, Some(Some("x")));
    println!("{:.1?} {:3?} {:02x?}", [1.26, 3.0], vec![1, 20], [10, 255]);
    println!("{:?} {:?} {:.2?}", Unit, Pair(1, 2.0), Pair(1, 2.0));
    let results: [Result<u8, &str>; 2] = [Ok(1), Err("no")];
    println!("{results:?}");

    let label = Shape::Label { text: "hi".into(), corner: (1, 2) };
    let shapes = vec![Shape::Dot, Shape::Circle(0.5), label];
    println!("{shapes:?}");
    println!("{shapes:#?}");
    println!("{:#?}", Vec::<i32>::new());

    // A Display that uses `write!` ignores the width, until it has been made a String.
    println!("[{:>8}] [{:>8}]", Clock(75), Clock(75).to_string());
    println!("{}", Board([['x', 'o'], ['.', 'x']]));

    let mut table = String::new();
    for (place, (who, points)) in [("Grace", 1200), ("Alan", 85)].iter().enumerate() {
        writeln!(table, "{}. {who:<7}{points:>5}", place + 1).unwrap();
    }
    let _ = write!(&mut table, "{:=<15}", "");
    print!("{table}");
    print!(" end\n");
    println!(
        "one \
         line"
    );
}
