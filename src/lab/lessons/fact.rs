//! What a lesson can check: statements such as `b2 Owner = Player1`, read off the real World.

use serde::Deserialize;

use crate::lab::{
    pipeline::DataKind,
    selection::PanelState,
    state::{Lab, Pace},
};

/// `SUBJECT = VALUE` or `SUBJECT != VALUE`, with values written as the lab shows them.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Fact {
    subject: Subject,
    equal: bool,
    value: String,
}

enum Subject {
    Resource(String),
    Component { entity: String, kind: String },
    Pace,
    Selected,
    Off,
    Order,
    Ran,
}

impl TryFrom<String> for Fact {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (left, value) =
            text.split_once('=').ok_or_else(|| format!("{text:?} has no = or !="))?;
        let subject = match *left.trim_end_matches('!').split_whitespace().collect::<Vec<_>>() {
            ["lab", "pace"] => Subject::Pace,
            ["lab", "selected"] => Subject::Selected,
            ["lab", "off"] => Subject::Off,
            ["lab", "order"] => Subject::Order,
            ["lab", "ran"] => Subject::Ran,
            ["lab", ..] => {
                return Err(format!(
                    "{text:?}: after `lab` comes pace, selected, off, order or ran"
                ));
            }
            [kind] => Subject::Resource(kind.to_owned()),
            [entity, kind] => {
                Subject::Component { entity: entity.to_lowercase(), kind: kind.to_owned() }
            }
            _ => {
                return Err(format!(
                    "{text:?}: write a resource, or a cell and a component, before the ="
                ));
            }
        };
        let value = value.trim_start_matches('=').split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self { subject, equal: !left.ends_with('!'), value })
    }
}

impl Fact {
    pub fn holds(&self, lab: &Lab, panel_state: &PanelState) -> bool {
        self.found(lab, panel_state)
            .unwrap_or_else(|| "none".to_owned())
            .eq_ignore_ascii_case(&self.value)
            == self.equal
    }

    /// The component or resource that it speaks of.
    pub fn kind(&self) -> Option<&str> {
        match &self.subject {
            Subject::Resource(kind) | Subject::Component { kind, .. } => Some(kind),
            _ => None,
        }
    }

    fn found(&self, lab: &Lab, panel_state: &PanelState) -> Option<String> {
        let among = |values: &[(DataKind, String)], name: &str| {
            values.iter().find(|(kind, _)| *kind.name == *name).map(|(_, value)| value.clone())
        };
        let planned = |all: bool| {
            let names: Vec<_> = lab
                .plan
                .iter()
                .filter(|planned| all || !planned.on)
                .map(|planned| planned.system.name.as_str())
                .collect();
            (!names.is_empty()).then(|| names.join(" "))
        };
        match &self.subject {
            Subject::Resource(kind) => among(&lab.now.resources, kind),
            Subject::Component { entity, kind } => {
                let value =
                    among(&lab.now.rows.iter().find(|row| row.name == *entity)?.values, kind)?;
                Some(if value.is_empty() { "yes".to_owned() } else { value })
            }
            Subject::Pace => Some(match lab.pace {
                Pace::Running => "running".to_owned(),
                Pace::Slow => "slow".to_owned(),
                Pace::Paused => "paused".to_owned(),
            }),
            Subject::Selected => panel_state.selected.as_ref().map(|it| it.name().to_owned()),
            Subject::Off => planned(false),
            Subject::Order => planned(true),
            Subject::Ran => lab.current().map(|system| system.name.clone()),
        }
    }
}
