//! Finds the column that a teacher means, whose heading the course system has added to.

use anyhow::{Result, bail};

use super::table::Cell;
use crate::course::{class::course_systems::is_number, text::one_line};

/// Returns the index of the column whose whole heading, or else whose title, is `name`.
pub fn find(headings: &[Cell], name: &str) -> Result<usize> {
    let columns_where = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        // The first column always says who the student is.
        (1..headings.len()).filter(|&index| matches(&headings[index].text)).collect()
    };
    let name = name.trim();
    let mut found = columns_where(&|heading| heading == name);
    if found.is_empty() {
        let is_name = |text: &str| text.to_lowercase() == name.to_lowercase();
        found = columns_where(&|heading| is_name(heading) || is_name(title(heading)));
    }
    let list = |columns: &[usize]| -> String {
        columns.iter().map(|&index| format!("\n  {}", one_line(&headings[index].text))).collect()
    };
    match found[..] {
        [column] => Ok(column),
        [] => bail!(
            "it has no column {name:?}. Add that to the course system's gradebook and export it \
             again, or give --column one of these:{}",
            list(&columns_where(&|_| true))
        ),
        _ => bail!("{name:?} could mean any of these columns:{}", list(&found)),
    }
}

/// Returns `Week 1` for each of these headings.
///
/// | System | Heading |
/// |---|---|
/// | Blackboard | `Week 1 [Total Pts: 15 Score] \|2730` |
/// | Brightspace | `Week 1 Points Grade <Numeric MaxPoints:15>` |
/// | Canvas | `Week 1 (2730)` |
/// | Moodle | `Assignment: Week 1 (Real)` |
fn title(heading: &str) -> &str {
    if let Some((title, _)) = heading.rsplit_once(" Points Grade") {
        title
    } else if let Some((title, _)) = heading.rsplit_once(" [").filter(|_| heading.contains("] |")) {
        title
    } else if let Some(title) = heading.strip_suffix(" (Real)") {
        title.strip_prefix("Assignment: ").unwrap_or(title)
    } else if let Some((title, id)) = heading.rsplit_once(" (")
        && id.strip_suffix(')').is_some_and(is_number)
    {
        title
    } else {
        heading
    }
}
