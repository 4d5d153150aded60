// Characters, strings and parsing.
fn caesar(text: &str, shift: u8) -> String {
    text.chars()
        .map(|c| {
            if c.is_ascii_lowercase() { ((c as u8 - b'a' + shift) % 26 + b'a') as char } else { c }
        })
        .collect()
}

fn capitalise(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().collect::<String>() + letters.as_str(),
        None => String::new(),
    }
}

fn main() {
    for c in ['a', 'Z', '7', ' ', 'é', '!', '\n'] {
        print!("{c:?} {} {} ", c as u32, c.len_utf8());
        print!("{} {} {} ", c.is_alphabetic(), c.is_numeric(), c.is_alphanumeric());
        print!("{} {} {} ", c.is_whitespace(), c.is_uppercase(), c.is_ascii_punctuation());
        println!("{:?} {:?} {}", c.to_digit(16), c.to_ascii_uppercase(), c.is_ascii_digit());
    }
    println!("{:?} {:?} {}", char::from_digit(7, 10), char::from_u32(0x41), char::from(98u8));
    println!("{} {}", ('a'..='e').rev().collect::<String>(), 'Q'.to_lowercase());
    println!("{} {}", caesar("hello, world", 13), capitalise("élan"));

    let text = "  The quick brown fox  ";
    let line = text.trim();
    println!("[{}] [{}] [{line}]", text.trim_start(), text.trim_end());
    println!("{} {} {}", line.len(), "héllo".len(), "héllo".chars().count());
    println!("{} {} {}", line.to_uppercase(), line.to_lowercase(), line.to_ascii_uppercase());
    println!("{} {} {}", line.contains("quick"), line.starts_with('T'), line.ends_with("ox"));
    println!("{:?} {:?} {:?}", line.find('q'), line.rfind("o"), line.find(char::is_whitespace));
    println!("{} {} {:?} {:?}", &line[4..9], &line[..3], line.get(16..), line.get(40..));
    println!("{} / {}", line.replace("quick", "slow"), line.replacen('o', "0", 1));
    println!("{:?} {:?}", line.strip_prefix("The "), line.strip_suffix("dog"));
    println!("{:?} {:?}", line.split_at(3), line.rsplit_once(' '));
    println!("{:?}", "a,b,,c".split(',').collect::<Vec<_>>());
    println!("{:?}", "a=b=c".splitn(2, '=').collect::<Vec<&str>>());
    println!("{:?}", "1+2-3".split(['+', '-']).collect::<Vec<_>>());
    println!("{:?}", "x1y2".split(|c: char| c.is_ascii_digit()).collect::<Vec<_>>());
    println!("{:?} {:?}", "a/b/c".rsplit('/').next(), "one\ntwo\n".lines().last());
    println!("{:?}", "añb".char_indices().collect::<Vec<_>>());
    println!("{:?} {}", "AB".bytes().collect::<Vec<u8>>(), "AB".as_bytes()[1]);
    println!("{} {}", "--x--".trim_matches('-'), "1.500".trim_end_matches('0'));
    println!("{} {}", "007".trim_start_matches("0"), line.matches('o').count());
    println!("{} {} {}", "ab".repeat(3), "Yes".eq_ignore_ascii_case("yES"), "apple" < "banana");

    let mut name = String::with_capacity(8);
    name.push_str("play");
    name.push('s');
    name.insert(0, '[');
    name.insert_str(1, "re");
    name += "]";
    println!("{name} {}", name == "[replays]");
    println!("{:?} {}", name.pop(), name.remove(0));
    name.truncate(6);
    name.retain(|c| c != 'a');
    name.extend(['!', '?']);
    name.replace_range(..2, "com");
    let tail = name.split_off(6);
    let greeting = "Hi, ".to_string() + &name + " " + tail.as_str();
    name.clear();
    println!("{greeting} {}", name.is_empty());

    println!("{:?} {:?} {:?}", "42".parse::<i32>(), "-1".parse::<u8>(), "300".parse::<u8>());
    println!("{:?} {:?} {:?}", "2.5".parse::<f32>(), "true".parse::<bool>(), "x".parse::<char>());
    println!("{}; {}", "".parse::<i32>().unwrap_err(), "1..2".parse::<f64>().unwrap_err());
    let level: usize = " 12 ".trim().parse().unwrap_or(1);
    println!("{} {:?}", level.to_string() + "th", i64::from_str_radix("ff", 16));
    println!("{} {}", r#"raw "quotes" \n"#, "tab\t\"q\" \\ \u{2764}");
}
