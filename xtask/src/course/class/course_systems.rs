//! Reads the names that Canvas, Moodle, Brightspace and Blackboard give to the files in a download.

use std::collections::BTreeMap;

use super::download::Entry;
use crate::course::text::decode;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// Blackboard writes the time of an attempt in this form.
const BLACKBOARD_TIME: &str = "0000-00-00-00-00-00";

/// The way in which a course system identifies a student, apart from their name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    /// The download has only a name. Blackboard's is a user name.
    #[default]
    Unknown,
    Canvas(String),
    /// Canvas has replaced the student's name and id with a code.
    Anonymous,
    Moodle(String),
    Brightspace(String),
}

impl Account {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Canvas(id) | Self::Moodle(id) | Self::Brightspace(id) => Some(id),
            Self::Unknown | Self::Anonymous => None,
        }
    }
}

/// Numbers that put one student's uploads in the order of their arrival, the most significant first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival(Vec<u64>);

/// The facts that can be read from the name of a file or a folder at the top of the download.
#[derive(Debug, Default)]
pub struct Sender {
    pub name: String,
    pub account: Account,
    pub arrival: Arrival,
    /// The file's name as the student gave it.
    pub file_name: String,
    /// Whether the file is the course system's own record of an upload.
    pub is_receipt: bool,
    pub note: Option<String>,
}

/// Reads the names of one download.
#[derive(Default)]
pub struct NameReader {
    /// Blackboard's user names, by the text that starts the names of their files.
    user_names: BTreeMap<String, String>,
}

impl NameReader {
    /// Blackboard joins the assignment's title to the user name with `_`, which both may contain.
    /// An attempt's receipt has the user name alone. Otherwise the title is what all the names share.
    pub fn new(entries: &[Entry]) -> Self {
        let attempts: Vec<_> = entries
            .iter()
            .filter_map(|entry| Some((BlackboardName::parse(entry.path.first()?)?, entry)))
            .collect();
        let is_shared =
            |title: &str| attempts.iter().all(|(name, _)| name.owner.starts_with(title));
        let any_owner = attempts.first().map_or("", |(name, _)| name.owner);
        let mut title_ends = any_owner.rmatch_indices('_').map(|(index, _)| index + 1);
        let title_end = title_ends.find(|&end| is_shared(&any_owner[..end])).unwrap_or(0);

        let mut user_names = BTreeMap::new();
        for (BlackboardName { owner, file_name, .. }, entry) in &attempts {
            let user_name = user_names.entry(owner.to_string());
            let user_name = user_name.or_insert_with(|| owner[title_end..].to_owned());
            if file_name.is_none()
                && let Some(stated) = user_name_in_receipt(entry)
                && owner.ends_with(&format!("_{stated}"))
            {
                *user_name = stated;
            }
        }
        Self { user_names }
    }

    /// Returns nothing if no course system wrote `name`.
    pub fn read(&self, name: &str) -> Option<Sender> {
        moodle(name)
            .or_else(|| brightspace(name))
            .or_else(|| anonymous_canvas(name))
            .or_else(|| self.blackboard(name))
            .or_else(|| canvas(name))
    }

    fn blackboard(&self, name: &str) -> Option<Sender> {
        let BlackboardName { owner, time, file_name } = BlackboardName::parse(name)?;
        Some(Sender {
            name: self.user_names.get(owner).map_or(owner, String::as_str).to_owned(),
            arrival: Arrival(numbers_in(time)),
            file_name: file_name.unwrap_or_default().to_owned(),
            is_receipt: file_name.is_none(),
            ..Sender::default()
        })
    }
}

/// The parts of `Week 1_adiaz_attempt_2026-09-03-09-14-05_08_gravity.rs`.
struct BlackboardName<'a> {
    /// The assignment's title and the user name.
    owner: &'a str,
    time: &'a str,
    /// The attempt's receipt has none: its name ends in `.txt` straight after the time.
    file_name: Option<&'a str>,
}

impl<'a> BlackboardName<'a> {
    fn parse(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(index, _)| {
            let (time, rest) = name[index + 1..].split_at_checked(BLACKBOARD_TIME.len())?;
            // The word "attempt" is in the teacher's language.
            let (owner, _attempt) = name[..index].rsplit_once('_')?;
            let file_name = if rest == ".txt" { None } else { Some(rest.strip_prefix('_')?) };
            let is_time = time.replace(|c: char| c.is_ascii_digit(), "0") == BLACKBOARD_TIME;
            // A student may have had a time in the name of a file that they gave to Canvas.
            (is_time && !starts_as_canvas(owner)).then_some(Self { owner, time, file_name })
        })
    }
}

/// Whether `name` is a name in lower case and then two long numbers, as in `diazana_3150_207824`.
fn starts_as_canvas(name: &str) -> bool {
    let parts: Vec<_> = name.split('_').filter(|part| *part != "LATE").collect();
    matches!(parts[..], [student, id, upload, ..]
        if student.chars().all(char::is_lowercase) && is_number(id) && is_number(upload) && upload.len() > 4)
}

/// A receipt's first line is `Name: Ana Díaz (adiaz)`.
fn user_name_in_receipt(receipt: &Entry) -> Option<String> {
    let text = decode(receipt.bytes.as_ref().ok()?);
    let (_, user_name) = text.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some(user_name.to_owned())
}

/// Reads `name_LATE_3150_207824_08_gravity-1.rs`, which has the student's number and then the upload's.
fn canvas(name: &str) -> Option<Sender> {
    let parts: Vec<_> = name.split('_').collect();
    let starts_two_numbers =
        |&index: &usize| is_number(parts[index]) && is_number(parts[index + 1]);
    let id_index = (1..parts.len().saturating_sub(2)).find(starts_two_numbers)?;
    let is_late = id_index > 1 && parts[id_index - 1].eq_ignore_ascii_case("late");
    // An exercise's own number is shorter than any of Canvas's.
    let (upload_number, file_name) = match parts[id_index + 1] {
        short if short.len() < 3 && short.starts_with('0') => (0, parts[id_index + 1..].join("_")),
        number => (number.parse().ok()?, parts[id_index + 2..].join("_")),
    };
    Some(Sender {
        name: parts[..id_index - usize::from(is_late)].join("_"),
        account: Account::Canvas(parts[id_index].to_owned()),
        arrival: Arrival(vec![upload_number]),
        file_name,
        note: is_late.then(late_note),
        ..Sender::default()
    })
}

/// Reads `LATE_anon_Xk3fQ_207824_08_gravity.rs`, which has a code and then the upload's number.
fn anonymous_canvas(name: &str) -> Option<Sender> {
    let on_time_name = name.strip_prefix("LATE_").unwrap_or(name);
    let (code, rest) = on_time_name.strip_prefix("anon_")?.split_once('_')?;
    let (upload_number, file_name) = rest.split_once('_')?;
    Some(Sender {
        name: format!("anon_{code}"),
        account: Account::Anonymous,
        arrival: Arrival(vec![upload_number.parse().ok()?]),
        file_name: file_name.to_owned(),
        note: (on_time_name != name).then(late_note),
        ..Sender::default()
    })
}

fn late_note() -> String {
    "Canvas says that something was late; it is marked like the rest".to_owned()
}

/// Reads `Ana García_12345_assignsubmission_file_`, as a folder or before a file's own name.
fn moodle(name: &str) -> Option<Sender> {
    let (sender, rest) = name.split_once("_assignsubmission_")?;
    let (name, account) = match sender.rsplit_once('_') {
        Some((name, id)) => (name, Account::Moodle(id.to_owned())),
        None => (sender, Account::Unknown),
    };
    let file_name = rest.split_once('_').unwrap_or_default().1.to_owned();
    Some(Sender { name: name.to_owned(), account, file_name, ..Sender::default() })
}

/// Reads `1234-5678 - Ana Díaz - Sep 3, 2026 914 AM`, as a folder or before a file's own name. The
/// numbers are the student's and the assignment's.
fn brightspace(name: &str) -> Option<Sender> {
    let parts: Vec<_> = name.split(" - ").collect();
    let (id, assignment) = parts[0].split_once('-')?;
    if !is_number(id) || !is_number(assignment) {
        return None;
    }
    let has_year = |&index: &usize| numbers_in(parts[index]).iter().any(is_year);
    let date_index = (2..parts.len()).find(has_year)?;
    let date = parts[date_index];
    let arrival = brightspace_time(date);
    let doubt = format!("cannot read the date \"{date}\", so an earlier upload may have counted");
    Some(Sender {
        name: parts[1..date_index].join(" - "),
        account: Account::Brightspace(id.to_owned()),
        note: arrival.is_none().then_some(doubt),
        arrival: arrival.unwrap_or_default(),
        file_name: parts[date_index + 1..].join(" - "),
        ..Sender::default()
    })
}

/// Reads `Sep 3, 2026 914 AM` or `3 September 2026 21_14`. A file's name cannot have the time's colon.
fn brightspace_time(date: &str) -> Option<Arrival> {
    // A number in brackets after the time is taken for that of a later copy.
    let (date, copy) = date.split_once('(').unwrap_or((date, ""));
    let date = date.to_lowercase();
    let month = MONTHS.iter().position(|month| date.contains(month))? as u64;
    let (day, year, hour, minute) = match numbers_in(&date)[..] {
        [day, year, time] => (day, year, time / 100, time % 100),
        [day, year, hour, minute, ..] => (day, year, hour, minute),
        _ => return None,
    };
    let hour = match date.replace('.', "").split_whitespace().last()? {
        word if word.ends_with("am") => hour % 12,
        word if word.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    let numbers = [vec![year, month, day, hour, minute], numbers_in(copy)].concat();
    is_year(&year).then_some(Arrival(numbers))
}

fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_year(number: &u64) -> bool {
    (2000..2200).contains(number)
}
